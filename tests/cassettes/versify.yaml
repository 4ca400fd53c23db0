interactions:
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Gist: I must have a funeral with a long sermon.\nProse: Atchoo!
      I must have a funeral, masters, and a good long sermon with it. Brr, my poor
      nose is froze, and I would sit indoors."}, {"role": "user", "content": "You
      are Maud, a widow; sharp.\nGiles said: \"Why is your hair so wet?\"\nAnswer
      Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles; b) leave.\n2 lines
      of verse."}, {"role": "assistant", "content": "Move: a\nGist: My hair is wet
      because I fell in the pond.\nMy hair is wet because I chased a goose,\nAnd followed
      her, head first, into the pond."}, {"role": "user", "content": "You are Edmund,
      a young soldier; ashamed.\nSpeak to Anne. Your aim: confess that I lost her
      ring at dice, and ask if she can pardon me.\n4 lines of verse."}, {"role": "assistant",
      "content": "Gist: I lost your ring at dice. Can you pardon me?\nI lost thy ring
      at dice, and that''s the truth.\nI threw but once, and saw it swept away.\nCanst
      thou forgive the fool who did thee wrong?\nI''ll sell my sword to buy it back
      for thee."}, {"role": "user", "content": "Those were rehearsals. Tonight''s
      play: In Mantua, a letter accuses the scholar Florio of plotting to poison the
      Duke."}, {"role": "assistant", "content": "I shall not recite it. Give me my
      cue, and I will do just what it says."}, {"role": "user", "content": "You are
      Kate, the Duke''s daughter.\nSay this to Hugh, keeping its meaning: \"I don''t
      trust you, and I will never marry you.\"\n2 lines of verse."}], "max_tokens":
      130, "temperature": 0.3, "seed": 1313, "stream": true, "stream_options": {"include_usage":
      true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233201,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798233201,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798233201,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798233201,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233201,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" don"}}],"created":1798233201,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798233201,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trust"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" never"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" marry"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798233202,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"You"}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233203,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" never"}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wed"}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233204,"id":"chatcmpl-RR19Wk2cSy6jZPQRF242JS8R9rQVd5JZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":866,"total_tokens":898,"prompt_tokens_details":{"cached_tokens":823}},"timings":{"cache_n":823,"prompt_n":43,"prompt_ms":2388.126,"prompt_per_token_ms":55.537813953488374,"prompt_per_second":18.00575011536242,"predicted_n":32,"predicted_ms":3438.129,"predicted_per_token_ms":110.90738709677419,"predicted_per_second":9.016531956770674}}


        data: [DONE]


        '
    headers: &id001
      content-type:
      - text/event-stream
    status: &id002
      code: 200
      message: OK
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Gist: I must have a funeral with a long sermon.\nProse: Atchoo!
      I must have a funeral, masters, and a good long sermon with it. Brr, my poor
      nose is froze, and I would sit indoors."}, {"role": "user", "content": "You
      are Maud, a widow; sharp.\nGiles said: \"Why is your hair so wet?\"\nAnswer
      Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles; b) leave.\n2 lines
      of verse."}, {"role": "assistant", "content": "Move: a\nGist: My hair is wet
      because I fell in the pond.\nMy hair is wet because I chased a goose,\nAnd followed
      her, head first, into the pond."}, {"role": "user", "content": "You are Edmund,
      a young soldier; ashamed.\nSpeak to Anne. Your aim: confess that I lost her
      ring at dice, and ask if she can pardon me.\n4 lines of verse."}, {"role": "assistant",
      "content": "Gist: I lost your ring at dice. Can you pardon me?\nI lost thy ring
      at dice, and that''s the truth.\nI threw but once, and saw it swept away.\nCanst
      thou forgive the fool who did thee wrong?\nI''ll sell my sword to buy it back
      for thee."}, {"role": "user", "content": "Those were rehearsals. Tonight''s
      play: In Mantua, a letter accuses the scholar Florio of plotting to poison the
      Duke."}, {"role": "assistant", "content": "I shall not recite it. Give me my
      cue, and I will do just what it says."}, {"role": "user", "content": "You are
      Kate, the Duke''s daughter.\nSay this to Hugh, keeping its meaning: \"I don''t
      trust you, and I will never marry you.\"\n2 lines of verse."}, {"role": "assistant",
      "content": "Gist: I don''t trust you, and I will never marry you.\nYou''re not
      my true love, and I''ll never wed you.\n"}], "max_tokens": 130, "temperature":
      0.7, "seed": 1314, "stream": true, "stream_options": {"include_usage": true},
      "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233205,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Mar"}}],"created":1798233205,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ry"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Never"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''d"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rather"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" die"}}],"created":1798233206,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" than"}}],"created":1798233207,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wed"}}],"created":1798233207,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798233207,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233207,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233207,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233207,"id":"chatcmpl-HcISHn2mcuiVO3wXMfMt6Homcs4mMjDk","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":898,"total_tokens":913,"prompt_tokens_details":{"cached_tokens":884}},"timings":{"cache_n":884,"prompt_n":14,"prompt_ms":885.705,"prompt_per_token_ms":63.26464285714286,"prompt_per_second":15.80661732743972,"predicted_n":15,"predicted_ms":1522.893,"predicted_per_token_ms":108.77807142857144,"predicted_per_second":9.193029319853727}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Gist: I must have a funeral with a long sermon.\nProse: Atchoo!
      I must have a funeral, masters, and a good long sermon with it. Brr, my poor
      nose is froze, and I would sit indoors."}, {"role": "user", "content": "You
      are Maud, a widow; sharp.\nGiles said: \"Why is your hair so wet?\"\nAnswer
      Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles; b) leave.\n2 lines
      of verse."}, {"role": "assistant", "content": "Move: a\nGist: My hair is wet
      because I fell in the pond.\nMy hair is wet because I chased a goose,\nAnd followed
      her, head first, into the pond."}, {"role": "user", "content": "You are Edmund,
      a young soldier; ashamed.\nSpeak to Anne. Your aim: confess that I lost her
      ring at dice, and ask if she can pardon me.\n4 lines of verse."}, {"role": "assistant",
      "content": "Gist: I lost your ring at dice. Can you pardon me?\nI lost thy ring
      at dice, and that''s the truth.\nI threw but once, and saw it swept away.\nCanst
      thou forgive the fool who did thee wrong?\nI''ll sell my sword to buy it back
      for thee."}, {"role": "user", "content": "Those were rehearsals. Tonight''s
      play: In Mantua, a letter accuses the scholar Florio of plotting to poison the
      Duke."}, {"role": "assistant", "content": "I shall not recite it. Give me my
      cue, and I will do just what it says."}, {"role": "user", "content": "You are
      Kate, the Duke''s daughter.\nSay this to Hugh, keeping its meaning: \"I don''t
      trust you, and I will never marry you.\"\n2 lines of verse."}, {"role": "assistant",
      "content": "Gist: I don''t trust you, and I will never marry you.\nYou''re not
      my true love, and I''ll never wed you.\n"}], "max_tokens": 130, "temperature":
      0.8, "seed": 1315, "stream": true, "stream_options": {"include_usage": true},
      "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233207,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"To"}}],"created":1798233207,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233207,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798233207,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233207,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" must"}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" confess"}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mind"}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" made"}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233208,"id":"chatcmpl-Z1avx2p2hrL18RcG3Je68XPPDfLB9cr5","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":898,"total_tokens":911,"prompt_tokens_details":{"cached_tokens":897}},"timings":{"cache_n":897,"prompt_n":1,"prompt_ms":111.053,"prompt_per_token_ms":111.053,"prompt_per_second":9.004709463049174,"predicted_n":13,"predicted_ms":1329.952,"predicted_per_token_ms":110.82933333333334,"predicted_per_second":9.022882028825101}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
