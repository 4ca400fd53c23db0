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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}], "max_tokens": 130, "temperature": 0.3, "seed": 1313, "stream": true,
      "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191984,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798191984,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798191984,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798191985,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191985,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" don"}}],"created":1798191985,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798191985,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trust"}}],"created":1798191985,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191985,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191985,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191986,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191986,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798191986,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" never"}}],"created":1798191986,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" marry"}}],"created":1798191986,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191986,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191987,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191987,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"You"}}],"created":1798191987,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798191987,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798191987,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798191987,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" never"}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wed"}}],"created":1798191988,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191989,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191989,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191989,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191989,"id":"chatcmpl-lL0WpnTl3hkzKTEEp9PFMTaYthIWCjQt","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":851,"total_tokens":883,"prompt_tokens_details":{"cached_tokens":808}},"timings":{"cache_n":808,"prompt_n":43,"prompt_ms":3624.324,"prompt_per_token_ms":84.28660465116279,"prompt_per_second":11.864281449450987,"predicted_n":32,"predicted_ms":4550.424,"predicted_per_token_ms":146.78787096774192,"predicted_per_second":6.812551973178763}}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\n"}], "max_tokens": 130, "temperature": 0.7, "seed": 1314,
      "stream": true, "stream_options": {"include_usage": true}, "presence_penalty":
      0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191989,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"In"}}],"created":1798191989,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mant"}}],"created":1798191989,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ua"}}],"created":1798191989,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191989,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191989,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" duke"}}],"created":1798191990,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191990,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" daughter"}}],"created":1798191990,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191990,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191990,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798191990,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fair"}}],"created":1798191990,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191991,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191991,"id":"chatcmpl-bEB4sj5Zb7E8LhaLevF4vF17MAPzDlQk","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\n"}], "max_tokens": 130, "temperature": 0.8, "seed": 1315,
      "stream": true, "stream_options": {"include_usage": true}, "presence_penalty":
      1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191991,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"There"}}],"created":1798191991,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191991,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no"}}],"created":1798191991,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trust"}}],"created":1798191991,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191992,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798191992,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191992,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191992,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798191992,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798191992,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798191992,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191993,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191993,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191993,"id":"chatcmpl-GXiKWPuv9KGqexFjMtgh234FbkKim3cE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":868,"total_tokens":881,"prompt_tokens_details":{"cached_tokens":867}},"timings":{"cache_n":867,"prompt_n":1,"prompt_ms":171.968,"prompt_per_token_ms":171.968,"prompt_per_second":5.815035355414961,"predicted_n":13,"predicted_ms":1671.761,"predicted_per_token_ms":139.31341666666665,"predicted_per_second":7.178059543200254}}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\nThere is no trust in love, and none for me.\n"}], "max_tokens":
      130, "temperature": 0.7, "seed": 1316, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191994,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"So"}}],"created":1798191994,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" say"}}],"created":1798191994,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798191994,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191994,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191994,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" leave"}}],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" free"}}],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sigh"}}],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191995,"id":"chatcmpl-vcVzw6ucqrMxLTO2NqveOhrbjeLXdYo5","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":881,"total_tokens":893,"prompt_tokens_details":{"cached_tokens":869}},"timings":{"cache_n":869,"prompt_n":12,"prompt_ms":1101.295,"prompt_per_token_ms":91.77458333333334,"prompt_per_second":10.896263035789683,"predicted_n":12,"predicted_ms":1570.881,"predicted_per_token_ms":142.80736363636365,"predicted_per_second":7.002440032058444}}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\nThere is no trust in love, and none for me.\n"}], "max_tokens":
      130, "temperature": 0.8, "seed": 1317, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191995,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"You"}}],"created":1798191995,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" what"}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" say"}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191996,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191997,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191997,"id":"chatcmpl-RNbIeyIK1mdZjlxXxEhCWVLOfsxXLqMy","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":881,"total_tokens":891,"prompt_tokens_details":{"cached_tokens":880}},"timings":{"cache_n":880,"prompt_n":1,"prompt_ms":122.515,"prompt_per_token_ms":122.515,"prompt_per_second":8.162265844998572,"predicted_n":10,"predicted_ms":1140.348,"predicted_per_token_ms":126.70533333333333,"predicted_per_second":7.892327605257343}}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\nThere is no trust in love, and none for me.\n"}], "max_tokens":
      130, "temperature": 0.9, "seed": 1318, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191997,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798191997,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798191997,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wed"}}],"created":1798191997,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798191997,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" some"}}],"created":1798191997,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brave"}}],"created":1798191997,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" knight"}}],"created":1798191998,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798191998,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" afar"}}],"created":1798191998,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191998,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191998,"id":"chatcmpl-HCnftaZjHIsmlxMMchGPJDwhMXZOAr0t","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\nThere is no trust in love, and none for me.\n"}], "max_tokens":
      130, "temperature": 0.9, "seed": 1319, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191998,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798191998,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" duke"}}],"created":1798191998,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" daughter"}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Kate"}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sworn"}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191999,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wed"}}],"created":1798192000,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" another"}}],"created":1798192000,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192000,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798192000,"id":"chatcmpl-qxywzGQQIHuuusXwe2pWFEr6YGPNzfoM","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\nThere is no trust in love, and none for me.\nI''ll wed
      with some brave knight from afar,\n"}], "max_tokens": 130, "temperature": 0.6,
      "seed": 1320, "stream": true, "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192001,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798192001,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" never"}}],"created":1798192001,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wed"}}],"created":1798192001,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798192001,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192001,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192002,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" though"}}],"created":1798192002,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192002,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798192002,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192002,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192002,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192002,"id":"chatcmpl-VYM3WJgtgWakaFYLZIV1APp7TWDB7LoS","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":892,"total_tokens":903,"prompt_tokens_details":{"cached_tokens":881}},"timings":{"cache_n":881,"prompt_n":11,"prompt_ms":839.499,"prompt_per_token_ms":76.31809090909091,"prompt_per_second":13.103053130498072,"predicted_n":11,"predicted_ms":1524.597,"predicted_per_token_ms":152.4597,"predicted_per_second":6.559110374741653}}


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
      "user", "content": "You are Kate, the Duke''s daughter.\nSay this to Hugh, keeping
      its meaning: \"I don''t trust you, and I will never marry you.\"\n2 lines of
      verse."}, {"role": "assistant", "content": "Gist: I don''t trust you, and I
      will never marry you.\nThere is no trust in love, and none for me.\nI''ll wed
      with some brave knight from afar,\n"}], "max_tokens": 130, "temperature": 0.7,
      "seed": 1321, "stream": true, "stream_options": {"include_usage": true}, "presence_penalty":
      0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192003,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798192003,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798192003,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798192003,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798192003,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" who"}}],"created":1798192003,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wears"}}],"created":1798192003,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798192004,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mask"}}],"created":1798192004,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192004,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192004,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192004,"id":"chatcmpl-PbYdV2t46nSXkkUawQYZkEwSnvqwSfON","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":892,"total_tokens":902,"prompt_tokens_details":{"cached_tokens":891}},"timings":{"cache_n":891,"prompt_n":1,"prompt_ms":167.452,"prompt_per_token_ms":167.452,"prompt_per_second":5.97186059288632,"predicted_n":10,"predicted_ms":1533.005,"predicted_per_token_ms":170.3338888888889,"predicted_per_second":5.870822339131314}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
