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
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"Place:
      the Duke''s garden.\nYou are Hugh, the Duke''s smooth steward; sly and cold.\nYou
      know: Hugh forged the letter.\nThink aloud, as \"I\": gloat that you forged
      the letter and that the Duke believes it.\n3 lines of verse."}],"max_tokens":130,"seed":202,"stream_options":{"include_usage":true},"temperature":0.5}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798189540,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798189540,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798189541,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798189541,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thou"}}],"created":1798189541,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hast"}}],"created":1798189542,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no"}}],"created":1798189542,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clue"}}],"created":1798189543,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189543,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189543,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" see"}}],"created":1798189544,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189544,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798189545,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189545,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798189546,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189546,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189547,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Th"}}],"created":1798189547,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ou"}}],"created":1798189548,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" think"}}],"created":1798189548,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"est"}}],"created":1798189549,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798189549,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798189550,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798189550,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798189551,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189551,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798189552,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189552,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" know"}}],"created":1798189553,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798189553,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798189554,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798189554,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189554,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189555,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798189555,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798189556,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189556,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798189557,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189557,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189558,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189558,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798189559,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798189559,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798189560,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189560,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798189561,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798189561,"id":"chatcmpl-AU8Iwl18HBfPMV0dhsMhWrYgNqZfWPZZ","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":45,"prompt_tokens":911,"total_tokens":956,"prompt_tokens_details":{"cached_tokens":852}},"timings":{"cache_n":852,"prompt_n":59,"prompt_ms":8826.07,"prompt_per_token_ms":149.594406779661,"prompt_per_second":6.684741906647012,"predicted_n":45,"predicted_ms":20535.456,"predicted_per_token_ms":466.71490909090903,"predicted_per_second":2.1426356444190966}}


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
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"Place:
      the Duke''s garden.\nYou are Hugh, the Duke''s smooth steward; sly and cold.\nYou
      know: Hugh forged the letter.\nThink aloud, as \"I\": gloat that you forged
      the letter and that the Duke believes it.\n3 lines of verse."}],"max_tokens":130,"seed":203,"stream_options":{"include_usage":true},"temperature":0.6}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798189562,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798189562,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798189562,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189562,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798189563,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189563,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189564,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189564,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798189565,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798189565,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798189566,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798189567,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189567,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189568,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798189568,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" s"}}],"created":1798189569,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798189569,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"}}],"created":1798189570,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798189570,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189571,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189571,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798189572,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189572,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189573,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189573,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798189574,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" free"}}],"created":1798189574,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189575,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189576,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"F"}}],"created":1798189576,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"olks"}}],"created":1798189577,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" say"}}],"created":1798189577,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189578,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''m"}}],"created":1798189578,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" s"}}],"created":1798189579,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798189579,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189580,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189581,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189583,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''m"}}],"created":1798189585,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798189586,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrong"}}],"created":1798189588,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189589,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189590,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" confess"}}],"created":1798189592,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189593,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798189594,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798189594,"id":"chatcmpl-Tno2xkfRfS1mHXHFWWNbZkms7BducBgO","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":46,"prompt_tokens":911,"total_tokens":957,"prompt_tokens_details":{"cached_tokens":910}},"timings":{"cache_n":910,"prompt_n":1,"prompt_ms":614.36,"prompt_per_token_ms":614.36,"prompt_per_second":1.6277101373787355,"predicted_n":46,"predicted_ms":32769.25,"predicted_per_token_ms":728.2055555555555,"predicted_per_second":1.3732386307285032}}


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
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"Place:
      the Duke''s garden.\nYou are Hugh, the Duke''s smooth steward; sly and cold.\nYou
      know: Hugh forged the letter.\nThink aloud, as \"I\": gloat that you forged
      the letter and that the Duke believes it.\n3 lines of verse."}],"max_tokens":130,"seed":204,"stream_options":{"include_usage":true},"temperature":0.7}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798189596,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798189596,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189597,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hugh"}}],"created":1798189598,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189600,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798189601,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189602,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798189603,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189604,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189604,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189605,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798189606,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798189607,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189608,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189609,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"In"}}],"created":1798189610,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798189610,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" garden"}}],"created":1798189611,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189612,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189613,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798189614,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189615,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189616,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798189617,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798189618,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798189618,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cold"}}],"created":1798189619,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189620,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189621,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"He"}}],"created":1798189622,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thinks"}}],"created":1798189623,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189624,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" poison"}}],"created":1798189625,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798189626,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189627,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189628,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798189629,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798189630,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798189631,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dead"}}],"created":1798189632,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" soon"}}],"created":1798189633,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189634,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189635,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"But"}}],"created":1798189636,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189637,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798189639,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798189640,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tell"}}],"created":1798189641,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798189642,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189644,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798189645,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189646,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''m"}}],"created":1798189647,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798189648,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" secret"}}],"created":1798189649,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189649,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798189650,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798189650,"id":"chatcmpl-zFCKaaf0vYF76H5yDRMznOMEUZg4xdZM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":56,"prompt_tokens":911,"total_tokens":967,"prompt_tokens_details":{"cached_tokens":910}},"timings":{"cache_n":910,"prompt_n":1,"prompt_ms":1203.795,"prompt_per_token_ms":1203.795,"prompt_per_second":0.8307062248970962,"predicted_n":56,"predicted_ms":54525.867,"predicted_per_token_ms":991.3793999999999,"predicted_per_second":1.0086955609527493}}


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
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"Place:
      the Duke''s garden.\nYou are Hugh, the Duke''s smooth steward; sly and cold.\nYou
      know: Hugh forged the letter.\nThink aloud, as \"I\": gloat that you forged
      the letter and that the Duke believes it.\n3 lines of verse."}],"max_tokens":130,"seed":205,"stream_options":{"include_usage":true},"temperature":0.8}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798189651,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798189651,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798189652,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798189653,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" In"}}],"created":1798189654,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189655,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" garden"}}],"created":1798189655,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189656,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798189657,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189658,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798189658,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798189659,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" garden"}}],"created":1798189660,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189661,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798189662,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189662,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798189663,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798189664,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trust"}}],"created":1798189665,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189666,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189667,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798189667,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798189668,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189669,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798189670,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189672,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798189672,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798189673,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wit"}}],"created":1798189674,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189675,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" craft"}}],"created":1798189676,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189677,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189678,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Now"}}],"created":1798189679,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189679,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189680,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798189681,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798189682,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798189682,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189683,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" as"}}],"created":1798189683,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798189684,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fool"}}],"created":1798189685,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189686,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798189687,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798189687,"id":"chatcmpl-TFUMnCeNGXRlRdGEUrNvEvUTeKejlFgA","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":911,"total_tokens":955,"prompt_tokens_details":{"cached_tokens":910}},"timings":{"cache_n":910,"prompt_n":1,"prompt_ms":683.972,"prompt_per_token_ms":683.972,"prompt_per_second":1.4620481540180008,"predicted_n":44,"predicted_ms":35589.84,"predicted_per_token_ms":827.6706976744185,"predicted_per_second":1.2082099835233877}}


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
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"Place:
      the Duke''s garden.\nYou are Hugh, the Duke''s smooth steward; sly and cold.\nYou
      know: Hugh forged the letter.\nThink aloud, as \"I\": gloat that you forged
      the letter and that the Duke believes it.\n3 lines of verse."},{"role":"assistant","content":"I,
      Hugh, forged the letter, and the Duke believes.\n"}],"max_tokens":130,"seed":206,"stream_options":{"include_usage":true},"temperature":0.5}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798189693,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798189693,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" would"}}],"created":1798189694,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"st"}}],"created":1798189695,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thou"}}],"created":1798189696,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ask"}}],"created":1798189698,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798189700,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189702,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798189703,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798189704,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" servant"}}],"created":1798189705,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798189706,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189707,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189708,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798189709,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798189710,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798189711,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" secret"}}],"created":1798189712,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189714,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189715,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189717,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798189719,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798189721,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fool"}}],"created":1798189723,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ed"}}],"created":1798189724,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189726,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798189727,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798189727,"id":"chatcmpl-epUYu0QpGy56Q6UKwQTZpBgwABlUxAqh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":925,"total_tokens":951,"prompt_tokens_details":{"cached_tokens":911}},"timings":{"cache_n":911,"prompt_n":14,"prompt_ms":6184.32,"prompt_per_token_ms":441.7371428571428,"prompt_per_second":2.2637897133395426,"predicted_n":26,"predicted_ms":34494.097,"predicted_per_token_ms":1379.76388,"predicted_per_second":0.7247616889347762}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
