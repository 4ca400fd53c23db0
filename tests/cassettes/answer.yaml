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
      "user", "content": "You are Florio, a poor scholar; gentle and afraid.\nYou
      know: Florio spent last night in the library.\nKate said: \"Where were you last
      night? Tell me the truth.\"\nAnswer Kate.\nYour aim: tell Kate that I was reading
      in the library all night.\n3 lines of verse."}], "max_tokens": 150, "temperature":
      0.3, "seed": 303, "stream": true, "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191810,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798191810,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798191810,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798191810,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191811,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798191811,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191811,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191811,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" library"}}],"created":1798191811,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191812,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reading"}}],"created":1798191812,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798191812,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798191812,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798191812,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191812,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191813,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798191813,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798191813,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191813,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191813,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" library"}}],"created":1798191813,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191814,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reading"}}],"created":1798191814,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798191814,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798191814,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798191814,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191815,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191815,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798191815,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798191815,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191815,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191816,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" library"}}],"created":1798191816,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191816,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reading"}}],"created":1798191816,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798191817,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798191817,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798191817,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191818,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191818,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191818,"id":"chatcmpl-QQEM4WSYq61OokZP5UtVjYmClADN45ZB","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":881,"total_tokens":920,"prompt_tokens_details":{"cached_tokens":808}},"timings":{"cache_n":808,"prompt_n":73,"prompt_ms":6898.747,"prompt_per_token_ms":94.50338356164384,"prompt_per_second":10.581631707902897,"predicted_n":39,"predicted_ms":7617.512,"predicted_per_token_ms":200.46084210526314,"predicted_per_second":4.988505433270076}}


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
      "user", "content": "You are Florio, a poor scholar; gentle and afraid.\nYou
      know: Florio spent last night in the library.\nKate said: \"Where were you last
      night? Tell me the truth.\"\nAnswer Kate.\nYour aim: tell Kate that I was reading
      in the library all night.\n3 lines of verse."}, {"role": "assistant", "content":
      "Gist: I was in the library, reading all night long.\nI was in the library,
      reading all night long.\n"}], "max_tokens": 150, "temperature": 0.7, "seed":
      304, "stream": true, "stream_options": {"include_usage": true}, "presence_penalty":
      0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191818,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798191818,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" book"}}],"created":1798191818,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798191818,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"}}],"created":1798191819,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191819,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191819,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" air"}}],"created":1798191819,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798191819,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thick"}}],"created":1798191819,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798191820,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dust"}}],"created":1798191820,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191820,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191820,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798191820,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191821,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" became"}}],"created":1798191821,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191821,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captive"}}],"created":1798191821,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191821,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191822,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" past"}}],"created":1798191822,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191822,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191822,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191822,"id":"chatcmpl-SH0AEXsUajNhhBgDcWYeUJ9NM9V44Yjd","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":908,"total_tokens":931,"prompt_tokens_details":{"cached_tokens":907}},"timings":{"cache_n":907,"prompt_n":1,"prompt_ms":183.023,"prompt_per_token_ms":183.023,"prompt_per_second":5.463794167946105,"predicted_n":23,"predicted_ms":4111.406,"predicted_per_token_ms":186.88209090909092,"predicted_per_second":5.350967527896783}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
