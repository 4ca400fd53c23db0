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
      Shakespeare, talking in your sleep. You mumble dreamy scraps that trail off:
      \"Mmm... so warm... zzz...\"\nSpeak to the actors. Your aim: mumble about green
      ink.\nProse: 2 sentences."}], "max_tokens": 220, "temperature": 0.3, "seed":
      1111, "stream": true, "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233176,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798233176,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798233176,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798233176,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dream"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ink"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233177,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warm"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warm"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233178,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warm"}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warm"}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233179,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dream"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ink"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233180,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warm"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ink"}}],"created":1798233181,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warm"}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warm"}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233182,"id":"chatcmpl-Am8DnVYtynXj1ihLCd3rQgR9JgVzQfuu","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":59,"prompt_tokens":880,"total_tokens":939,"prompt_tokens_details":{"cached_tokens":825}},"timings":{"cache_n":825,"prompt_n":55,"prompt_ms":2913.107,"prompt_per_token_ms":52.96558181818182,"prompt_per_second":18.880185314168,"predicted_n":59,"predicted_ms":6245.621,"predicted_per_token_ms":107.68312068965517,"predicted_per_second":9.286506497912697}}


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
      Shakespeare, talking in your sleep. You mumble dreamy scraps that trail off:
      \"Mmm... so warm... zzz...\"\nSpeak to the actors. Your aim: mumble about green
      ink.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose:"}], "max_tokens":
      220, "temperature": 0.7, "seed": 1112, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scholar"}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233183,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" write"}}],"created":1798233184,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798233184,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" green"}}],"created":1798233184,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ink"}}],"created":1798233184,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233184,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233184,"id":"chatcmpl-4TvLtv6PTaUxMZ8Ix1q7zI0L32giEEph","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      Shakespeare, talking in your sleep. You mumble dreamy scraps that trail off:
      \"Mmm... so warm... zzz...\"\nSpeak to the actors. Your aim: mumble about green
      ink.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose:"}], "max_tokens":
      220, "temperature": 0.8, "seed": 1113, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233184,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Green"}}],"created":1798233184,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ink"}}],"created":1798233184,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" what"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mind"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dreams"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798233185,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sleepy"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" man"}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233186,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dream"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ve"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" got"}}],"created":1798233187,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233188,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233188,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233188,"id":"chatcmpl-ymiuCqbLXozkwRkimrxwDX06AnIUExjx","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":883,"total_tokens":914,"prompt_tokens_details":{"cached_tokens":882}},"timings":{"cache_n":882,"prompt_n":1,"prompt_ms":107.641,"prompt_per_token_ms":107.641,"prompt_per_second":9.290140374021052,"predicted_n":31,"predicted_ms":3292.016,"predicted_per_token_ms":109.73386666666667,"predicted_per_second":9.112956923660152}}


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
      Shakespeare, talking in your sleep. You mumble dreamy scraps that trail off:
      \"Mmm... so warm... zzz...\"\nSpeak to the actors. Your aim: mumble about green
      ink.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose:"}], "max_tokens":
      220, "temperature": 0.9, "seed": 1114, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thou"}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" art"}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" man"}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letters"}}],"created":1798233188,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ink"}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"My"}}],"created":1798233189,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sleep"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" full"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scrib"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bles"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798233190,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mind"}}],"created":1798233191,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233191,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weak"}}],"created":1798233191,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233191,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233191,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798233191,"id":"chatcmpl-uI5vpoEkHxhGsGfTEogKNUg5ukBdIu6y","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        '
    headers: *id001
    status: *id002
version: 1
