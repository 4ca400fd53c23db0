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
      the prison.\nYou are the Playwright. You give brisk, kind orders to your actors.\nSpeak
      to the actors: tell the players that in this scene Kate must get the truth out
      of Florio.\nProse: 2 sentences."}],"max_tokens":200,"seed":808,"stream_options":{"include_usage":true},"temperature":0.5}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190255,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190255,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798190255,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798190256,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" In"}}],"created":1798190257,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798190257,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scene"}}],"created":1798190258,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190259,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Kate"}}],"created":1798190259,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" must"}}],"created":1798190260,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" speak"}}],"created":1798190261,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798190261,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798190262,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798190263,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190263,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190264,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tell"}}],"created":1798190265,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798190265,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190266,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" truth"}}],"created":1798190266,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190267,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190268,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190268,"id":"chatcmpl-WjcbCmAKyUdBm6U3AVep1YDwlhIJWxD0","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":904,"total_tokens":925,"prompt_tokens_details":{"cached_tokens":847}},"timings":{"cache_n":847,"prompt_n":57,"prompt_ms":13541.821,"prompt_per_token_ms":237.57580701754387,"prompt_per_second":4.20918279749821,"predicted_n":21,"predicted_ms":13098.461,"predicted_per_token_ms":654.92305,"predicted_per_second":1.526896938502928}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
