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
      Hugh, the Duke''s smooth steward; sly and cold.\nYou know: Hugh forged the letter.\nThink
      aloud. Your aim: gloat that I forged the letter and that the Duke believes it.\n3
      lines of verse."}], "max_tokens": 150, "temperature": 0.3, "seed": 202, "stream":
      true, "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233079,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233080,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233081,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233082,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233083,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233083,"id":"chatcmpl-HBN3Lu4OsSsEXUIFQ2iaandwSKjJ6Oty","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      Hugh, the Duke''s smooth steward; sly and cold.\nYou know: Hugh forged the letter.\nThink
      aloud. Your aim: gloat that I forged the letter and that the Duke believes it.\n3
      lines of verse."}, {"role": "assistant", "content": "Gist: I forged the letter,
      and the Duke believes it.\nI forged the letter, and the Duke believes it.\n"}],
      "max_tokens": 150, "temperature": 0.7, "seed": 203, "stream": true, "stream_options":
      {"include_usage": true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233083,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"My"}}],"created":1798233083,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" name"}}],"created":1798233083,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233083,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hugh"}}],"created":1798233083,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233083,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233083,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798233084,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" heart"}}],"created":1798233084,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233084,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stone"}}],"created":1798233084,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233084,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233084,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233084,"id":"chatcmpl-mSRZAhzjDfq0VuFquf1jijwzGAf5kmPm","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":906,"total_tokens":918,"prompt_tokens_details":{"cached_tokens":905}},"timings":{"cache_n":905,"prompt_n":1,"prompt_ms":106.519,"prompt_per_token_ms":106.519,"prompt_per_second":9.3879965076653,"predicted_n":12,"predicted_ms":1174.563,"predicted_per_token_ms":106.77845454545455,"predicted_per_second":9.365185179509314}}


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
      Hugh, the Duke''s smooth steward; sly and cold.\nYou know: Hugh forged the letter.\nThink
      aloud. Your aim: gloat that I forged the letter and that the Duke believes it.\n3
      lines of verse."}, {"role": "assistant", "content": "Gist: I forged the letter,
      and the Duke believes it.\nI forged the letter, and the Duke believes it.\n"}],
      "max_tokens": 150, "temperature": 0.8, "seed": 204, "stream": true, "stream_options":
      {"include_usage": true}, "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233084,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"To"}}],"created":1798233084,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" make"}}],"created":1798233084,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798233084,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" faith"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233085,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hate"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kind"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"red"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" venom"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" new"}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233086,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233087,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233087,"id":"chatcmpl-20Kt8mNIPHJJa6quTKrDVHubvsxAXm0t","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":906,"total_tokens":929,"prompt_tokens_details":{"cached_tokens":905}},"timings":{"cache_n":905,"prompt_n":1,"prompt_ms":109.457,"prompt_per_token_ms":109.457,"prompt_per_second":9.13600774733457,"predicted_n":23,"predicted_ms":2369.384,"predicted_per_token_ms":107.69927272727273,"predicted_per_second":9.285113767966696}}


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
      Hugh, the Duke''s smooth steward; sly and cold.\nYou know: Hugh forged the letter.\nThink
      aloud. Your aim: gloat that I forged the letter and that the Duke believes it.\n3
      lines of verse."}, {"role": "assistant", "content": "Gist: I forged the letter,
      and the Duke believes it.\nI forged the letter, and the Duke believes it.\nTo
      make him swear his faith in me is true,\n"}], "max_tokens": 150, "temperature":
      0.7, "seed": 205, "stream": true, "stream_options": {"include_usage": true},
      "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forged"}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798233087,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" believes"}}],"created":1798233088,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233088,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233088,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233088,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233088,"id":"chatcmpl-ltSuBHfRNr06YQZkqAP9OFRrTotIsZJ1","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":918,"total_tokens":930,"prompt_tokens_details":{"cached_tokens":917}},"timings":{"cache_n":917,"prompt_n":1,"prompt_ms":107.489,"prompt_per_token_ms":107.489,"prompt_per_second":9.30327754467899,"predicted_n":12,"predicted_ms":1183.709,"predicted_per_token_ms":107.6099090909091,"predicted_per_second":9.29282450331965}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
