interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      are an actor in a new play by Shakespeare. Reply with only the words that your
      character says aloud, and never speak or act for anyone else.\nVerse is iambic
      pentameter: ten syllables a line, in short, plain, old words.\nDo first what
      you are told to do, and name the particular things. Nothing modern, and no talk
      of games or rules.\nWords in quotation marks are another character''s: answer
      them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},{"role":"user","content":"You
      are Ralph, a miller; jealous.\nThink aloud, as \"I\": say that you will hide
      in the barn and watch who comes.\nA couplet: 2 lines that rhyme."},{"role":"assistant","content":"I''ll
      hide me in the barn, behind the hay,\nAnd watch who comes before the break of
      day."},{"role":"user","content":"You are Peg, a cook; cross.\nGiles said: \"I
      kill the dog and take the pie. I win!\"\nAnswer Giles: refuse to give Giles
      the pie.\nProse: 2 sentences."},{"role":"assistant","content":"Prose: Thou couldst
      not kill a flea, and thou shalt not have the pie. Out of my kitchen, before
      I take the ladle to thee!"},{"role":"user","content":"You are the Chorus.\nSpeak
      to the audience: say that the ship has sunk and the twins are parted.\n3 lines
      of verse."},{"role":"assistant","content":"Good friends, the ship is sunk, and
      all is lost.\nThe twins are cast upon two distant shores,\nAnd each believes
      the other one is drowned."},{"role":"user","content":"You are Wat, a thief;
      merry.\nThink aloud, as \"I\": boast that you stole the purse and the friar
      gets the blame.\n2 lines of verse."},{"role":"assistant","content":"I stole
      the purse, and not a soul has guessed.\nThe friar takes the blame, and I the
      gold."},{"role":"user","content":"You are Snout, a sexton. You shiver with cold,
      and sneeze: \"Atchoo!\"\nSpeak to the actors: demand a funeral with a long sermon.\nProse:
      2 sentences."},{"role":"assistant","content":"Prose: Atchoo! Give me a funeral,
      masters, and a good long sermon with it. Brr, my poor nose is froze, and I would
      sit indoors."},{"role":"user","content":"You are Maud, a widow; sharp.\nGiles
      said: \"I have no coin to pay thee for the ale.\"\nSpeak to Giles: tell Giles
      that you will keep his horse until he pays.\nBegin with \"Move:\" and a letter:
      a) speak to Giles; b) leave.\n3 lines of verse."},{"role":"assistant","content":"Move:
      a\nNo coin? Then I shall keep thy horse, good Giles.\nHe stays with me until
      the debt is paid.\nGo home on foot, and think upon thy thirst."},{"role":"user","content":"You
      are Edmund, a young soldier; ashamed.\nAnne said: \"Where is my ring?\"\nAnswer
      Anne: confess that you lost her ring at dice, and ask her pardon.\n4 lines of
      verse."},{"role":"assistant","content":"I lost thy ring at dice, and that''s
      the truth.\nI threw but once, and saw it swept away.\nForgive me, Anne; I have
      not slept since then.\nI''ll sell my sword to buy it back for thee."},{"role":"user","content":"Those
      were rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."},{"role":"assistant","content":"I shall not
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"You
      are Shakespeare, on your first cup. You are grand and exact, and vain of your
      play: \"Mark me, masters.\"\nSpeak to the actors: tell the actors that the next
      scene is a trial before the Duke.\nProse: 2 sentences."}],"max_tokens":200,"seed":909,"stream_options":{"include_usage":true},"temperature":0.5}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190283,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190283,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798190284,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798190285,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190285,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798190286,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190287,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798190287,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190288,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190289,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798190289,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" play"}}],"created":1798190290,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798190290,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798190291,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tale"}}],"created":1798190291,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798190292,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" w"}}],"created":1798190292,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"oe"}}],"created":1798190293,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190294,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190294,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798190295,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798190295,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190296,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798190296,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190297,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190297,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798190298,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tale"}}],"created":1798190298,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798190299,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bold"}}],"created":1798190299,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190300,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798190300,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190301,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190301,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Here"}}],"created":1798190301,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798190302,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190302,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scene"}}],"created":1798190303,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190304,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190304,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798190305,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798190306,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190306,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" play"}}],"created":1798190307,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798190307,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" view"}}],"created":1798190308,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190308,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190309,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190309,"id":"chatcmpl-0GBNzsCLvZ2n69s221fKwfv26938fWzI","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":47,"prompt_tokens":906,"total_tokens":953,"prompt_tokens_details":{"cached_tokens":844}},"timings":{"cache_n":844,"prompt_n":62,"prompt_ms":15370.708,"prompt_per_token_ms":247.91464516129034,"prompt_per_second":4.033646335614469,"predicted_n":47,"predicted_ms":25437.557,"predicted_per_token_ms":552.9903695652174,"predicted_per_second":1.808349756228556}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      are an actor in a new play by Shakespeare. Reply with only the words that your
      character says aloud, and never speak or act for anyone else.\nVerse is iambic
      pentameter: ten syllables a line, in short, plain, old words.\nDo first what
      you are told to do, and name the particular things. Nothing modern, and no talk
      of games or rules.\nWords in quotation marks are another character''s: answer
      them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},{"role":"user","content":"You
      are Ralph, a miller; jealous.\nThink aloud, as \"I\": say that you will hide
      in the barn and watch who comes.\nA couplet: 2 lines that rhyme."},{"role":"assistant","content":"I''ll
      hide me in the barn, behind the hay,\nAnd watch who comes before the break of
      day."},{"role":"user","content":"You are Peg, a cook; cross.\nGiles said: \"I
      kill the dog and take the pie. I win!\"\nAnswer Giles: refuse to give Giles
      the pie.\nProse: 2 sentences."},{"role":"assistant","content":"Prose: Thou couldst
      not kill a flea, and thou shalt not have the pie. Out of my kitchen, before
      I take the ladle to thee!"},{"role":"user","content":"You are the Chorus.\nSpeak
      to the audience: say that the ship has sunk and the twins are parted.\n3 lines
      of verse."},{"role":"assistant","content":"Good friends, the ship is sunk, and
      all is lost.\nThe twins are cast upon two distant shores,\nAnd each believes
      the other one is drowned."},{"role":"user","content":"You are Wat, a thief;
      merry.\nThink aloud, as \"I\": boast that you stole the purse and the friar
      gets the blame.\n2 lines of verse."},{"role":"assistant","content":"I stole
      the purse, and not a soul has guessed.\nThe friar takes the blame, and I the
      gold."},{"role":"user","content":"You are Snout, a sexton. You shiver with cold,
      and sneeze: \"Atchoo!\"\nSpeak to the actors: demand a funeral with a long sermon.\nProse:
      2 sentences."},{"role":"assistant","content":"Prose: Atchoo! Give me a funeral,
      masters, and a good long sermon with it. Brr, my poor nose is froze, and I would
      sit indoors."},{"role":"user","content":"You are Maud, a widow; sharp.\nGiles
      said: \"I have no coin to pay thee for the ale.\"\nSpeak to Giles: tell Giles
      that you will keep his horse until he pays.\nBegin with \"Move:\" and a letter:
      a) speak to Giles; b) leave.\n3 lines of verse."},{"role":"assistant","content":"Move:
      a\nNo coin? Then I shall keep thy horse, good Giles.\nHe stays with me until
      the debt is paid.\nGo home on foot, and think upon thy thirst."},{"role":"user","content":"You
      are Edmund, a young soldier; ashamed.\nAnne said: \"Where is my ring?\"\nAnswer
      Anne: confess that you lost her ring at dice, and ask her pardon.\n4 lines of
      verse."},{"role":"assistant","content":"I lost thy ring at dice, and that''s
      the truth.\nI threw but once, and saw it swept away.\nForgive me, Anne; I have
      not slept since then.\nI''ll sell my sword to buy it back for thee."},{"role":"user","content":"Those
      were rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."},{"role":"assistant","content":"I shall not
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"You
      are Shakespeare, on your first cup. You are grand and exact, and vain of your
      play: \"Mark me, masters.\"\nSpeak to the actors: tell the actors that the next
      scene is a trial before the Duke.\nProse: 2 sentences."},{"role":"assistant","content":"I
      am the Duke, and my play is a tale of woe."}],"max_tokens":200,"seed":910,"stream_options":{"include_usage":true},"temperature":0.6}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190313,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190313,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Before"}}],"created":1798190314,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798190315,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190315,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190316,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lay"}}],"created":1798190317,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798190317,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trial"}}],"created":1798190318,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190318,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190319,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thou"}}],"created":1798190320,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shalt"}}],"created":1798190320,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" know"}}],"created":1798190321,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190322,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190322,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190323,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ceed"}}],"created":1798190324,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190324,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thou"}}],"created":1798190325,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" actors"}}],"created":1798190326,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798190327,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190327,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798190328,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190329,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" master"}}],"created":1798190329,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798190330,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190330,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190331,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190331,"id":"chatcmpl-dOCzr2r2TydKyIEzcyEIfhtqPj2dhSon","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":921,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":906}},"timings":{"cache_n":906,"prompt_n":15,"prompt_ms":4238.333,"prompt_per_token_ms":282.5555333333333,"prompt_per_second":3.5391272936789067,"predicted_n":28,"predicted_ms":17895.951,"predicted_per_token_ms":662.813,"predicted_per_second":1.5087211626808767}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
