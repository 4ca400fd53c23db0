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
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are the Chorus.\nSpeak to the audience. Your aim: welcome
      the audience to Mantua, where a letter puts a scholar''s life in danger.\n4
      lines of verse."}], "max_tokens": 170, "temperature": 0.3, "seed": 707, "stream":
      true, "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Welcome"}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" noble"}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friends"}}],"created":1798191902,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mant"}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ua"}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Where"}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191903,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" plot"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" puts"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scholar"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" life"}}],"created":1798191904,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191905,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" danger"}}],"created":1798191905,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191905,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191905,"id":"chatcmpl-liewHxwfdLNuKRBcfnJp1eyJ5T1NRO2N","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are the Chorus.\nSpeak to the audience. Your aim: welcome
      the audience to Mantua, where a letter puts a scholar''s life in danger.\n4
      lines of verse."}, {"role": "assistant", "content": "Gist: Welcome, noble friends,
      to Mantua,\n"}], "max_tokens": 170, "temperature": 0.7, "seed": 708, "stream":
      true, "stream_options": {"include_usage": true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191905,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Where"}}],"created":1798191905,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191905,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" skies"}}],"created":1798191905,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798191906,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dark"}}],"created":1798191906,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191906,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191906,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191906,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" city"}}],"created":1798191906,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191906,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" d"}}],"created":1798191907,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ast"}}],"created":1798191907,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ard"}}],"created":1798191907,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191907,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191907,"id":"chatcmpl-sSiYhx4f1TCZjhoFJW721giC9wdiZRCl","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are the Chorus.\nSpeak to the audience. Your aim: welcome
      the audience to Mantua, where a letter puts a scholar''s life in danger.\n4
      lines of verse."}, {"role": "assistant", "content": "Gist: Welcome, noble friends,
      to Mantua,\n"}], "max_tokens": 170, "temperature": 0.8, "seed": 709, "stream":
      true, "stream_options": {"include_usage": true}, "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191908,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Where"}}],"created":1798191908,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" plot"}}],"created":1798191908,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191908,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" danger"}}],"created":1798191908,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lur"}}],"created":1798191908,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"k"}}],"created":1798191909,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798191909,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" every"}}],"created":1798191909,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" chance"}}],"created":1798191909,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191909,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191909,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798191909,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" speaks"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" plot"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191910,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kill"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" duke"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" poison"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798191911,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" doubt"}}],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fail"}}],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191912,"id":"chatcmpl-et2CgcZuK7EWsVxqZ1NTCI3j8g7AsbjY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":865,"total_tokens":900,"prompt_tokens_details":{"cached_tokens":864}},"timings":{"cache_n":864,"prompt_n":1,"prompt_ms":171.136,"prompt_per_token_ms":171.136,"prompt_per_second":5.843305908750935,"predicted_n":35,"predicted_ms":4776.762,"predicted_per_token_ms":140.493,"predicted_per_second":7.117792345526112}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
