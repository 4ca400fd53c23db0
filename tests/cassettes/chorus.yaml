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
      the Chorus.\nSpeak to the audience. Your aim: welcome the audience to Mantua,
      where a letter puts a scholar''s life in danger.\n4 lines of verse."}], "max_tokens":
      170, "temperature": 0.3, "seed": 707, "stream": true, "stream_options": {"include_usage":
      true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Welcome"}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" noble"}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friends"}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798233139,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mant"}}],"created":1798233140,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ua"}}],"created":1798233140,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233140,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233140,"id":"chatcmpl-YsKZByOChnov7lRJjN6qIu9FSeCpAffv","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      the Chorus.\nSpeak to the audience. Your aim: welcome the audience to Mantua,
      where a letter puts a scholar''s life in danger.\n4 lines of verse."}, {"role":
      "assistant", "content": "Gist: Welcome, noble friends, to Mantua.\n"}], "max_tokens":
      170, "temperature": 0.7, "seed": 708, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233140,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798233140,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" duke"}}],"created":1798233140,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hath"}}],"created":1798233140,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" received"}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dire"}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" foul"}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233141,"id":"chatcmpl-IzMDq9STzY6emMODQ6iQuxGxiwl6i802","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      the Chorus.\nSpeak to the audience. Your aim: welcome the audience to Mantua,
      where a letter puts a scholar''s life in danger.\n4 lines of verse."}, {"role":
      "assistant", "content": "Gist: Welcome, noble friends, to Mantua.\n"}], "max_tokens":
      170, "temperature": 0.8, "seed": 709, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233141,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798233141,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" claims"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seeks"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" duke"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233142,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" death"}}],"created":1798233143,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233143,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233143,"id":"chatcmpl-PpHnNAlBt9i4j9J3hUZFNxWqBH9vRQWZ","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      the Chorus.\nSpeak to the audience. Your aim: welcome the audience to Mantua,
      where a letter puts a scholar''s life in danger.\n4 lines of verse."}, {"role":
      "assistant", "content": "Gist: Welcome, noble friends, to Mantua.\n"}], "max_tokens":
      170, "temperature": 0.9, "seed": 710, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233143,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798233143,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798233143,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" st"}}],"created":1798233143,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"irs"}}],"created":1798233143,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798233143,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" plot"}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" against"}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" our"}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" good"}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend"}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"In"}}],"created":1798233144,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fair"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" city"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" they"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" say"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" foul"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" play"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233145,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" planned"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798233146,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stand"}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" remain"}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233147,"id":"chatcmpl-k14jOltSTOkHNLIfRiIvCTDUIwNeTi6s","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":880,"total_tokens":919,"prompt_tokens_details":{"cached_tokens":879}},"timings":{"cache_n":879,"prompt_n":1,"prompt_ms":110.928,"prompt_per_token_ms":110.928,"prompt_per_second":9.014856483484783,"predicted_n":39,"predicted_ms":4375.908,"predicted_per_token_ms":115.15547368421053,"predicted_per_second":8.683912001806254}}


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
      the Chorus.\nSpeak to the audience. Your aim: welcome the audience to Mantua,
      where a letter puts a scholar''s life in danger.\n4 lines of verse."}, {"role":
      "assistant", "content": "Gist: Welcome, noble friends, to Mantua.\nA letter
      stirs a plot ''gainst our good friend.\nIn this fair city, they say foul play
      is planned;\n"}], "max_tokens": 170, "temperature": 0.7, "seed": 711, "stream":
      true, "stream_options": {"include_usage": true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" our"}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dear"}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scholar"}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798233149,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" its"}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" main"}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"He"}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" under"}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" threat"}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233150,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" danger"}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" face"}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233151,"id":"chatcmpl-RCWEhUHfvDnJri1oytaXNdoof1EbYLrl","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":907,"total_tokens":933,"prompt_tokens_details":{"cached_tokens":886}},"timings":{"cache_n":886,"prompt_n":21,"prompt_ms":1157.392,"prompt_per_token_ms":55.11390476190476,"prompt_per_second":18.144241536143326,"predicted_n":26,"predicted_ms":2773.088,"predicted_per_token_ms":110.92352000000001,"predicted_per_second":9.015220577204905}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
