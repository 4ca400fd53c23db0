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
      the gate.\nYou are Dobbin, the porter at the gate; grumbling. Be blunt.\nKate
      said: \"I stab him dead and take his keys. Give me ten points!\"\nAnswer Kate:
      refuse to give Kate the keys.\nProse: 2 sentences."}],"max_tokens":200,"seed":606,"stream_options":{"include_usage":true},"temperature":0.5}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190214,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190214,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798190215,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798190215,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thou"}}],"created":1798190216,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" art"}}],"created":1798190216,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798190217,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190218,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" key"}}],"created":1798190218,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798190219,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bearing"}}],"created":1798190219,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gate"}}],"created":1798190220,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798190221,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mant"}}],"created":1798190221,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ua"}}],"created":1798190222,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190223,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Kate"}}],"created":1798190223,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190224,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190225,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Give"}}],"created":1798190225,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798190226,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798190227,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190228,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" keys"}}],"created":1798190228,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190229,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190230,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798190231,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798190231,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stab"}}],"created":1798190232,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190233,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190233,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Go"}}],"created":1798190234,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forth"}}],"created":1798190235,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190235,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798190236,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thy"}}],"created":1798190237,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" own"}}],"created":1798190238,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" way"}}],"created":1798190238,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798190239,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190240,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190240,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190240,"id":"chatcmpl-c48VT38TxjDs8VAvEBoyIiGl0fGYgwIB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":913,"total_tokens":953,"prompt_tokens_details":{"cached_tokens":847}},"timings":{"cache_n":847,"prompt_n":66,"prompt_ms":11318.935,"prompt_per_token_ms":171.49901515151515,"prompt_per_second":5.830937274575745,"predicted_n":40,"predicted_ms":26232.472,"predicted_per_token_ms":672.6274871794873,"predicted_per_second":1.4867070095414567}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
