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
      the Duke''s garden.\nAlso here: Hugh.\nYou are Kate, the Duke''s daughter; bold
      and loving. The play turns on you.\nOrsino said: \"The scholar hangs at dawn.
      I have said all.\"\nSpeak to Orsino: beg Orsino to spare Florio''s life until
      the letter is examined.\n4 lines of verse."}],"max_tokens":150,"seed":101,"stream_options":{"include_usage":true},"temperature":0.5}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798189486,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Spe"}}],"created":1798189486,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ak"}}],"created":1798189486,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189486,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Or"}}],"created":1798189487,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798189487,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ino"}}],"created":1798189488,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189488,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189488,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" spare"}}],"created":1798189489,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798189489,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scholar"}}],"created":1798189490,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798189490,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" life"}}],"created":1798189491,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189491,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189492,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"For"}}],"created":1798189492,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798189493,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798189493,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said"}}],"created":1798189493,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798189494,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" say"}}],"created":1798189495,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189495,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189496,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798189496,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798189497,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798189497,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" plight"}}],"created":1798189498,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189498,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189499,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Give"}}],"created":1798189500,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798189500,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798189501,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798189502,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798189502,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" prove"}}],"created":1798189503,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798189503,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" innocence"}}],"created":1798189504,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189505,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189505,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798189506,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798189507,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798189507,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" live"}}],"created":1798189508,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" till"}}],"created":1798189508,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189509,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" truth"}}],"created":1798189509,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798189510,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" found"}}],"created":1798189510,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189511,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798189511,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798189511,"id":"chatcmpl-gCjGFU2HlHrBx83sP8ylyhcisMrRpISs","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":50,"prompt_tokens":931,"total_tokens":981,"prompt_tokens_details":{"cached_tokens":794}},"timings":{"cache_n":794,"prompt_n":137,"prompt_ms":17468.331,"prompt_per_token_ms":127.50606569343064,"prompt_per_second":7.84276414272205,"predicted_n":50,"predicted_ms":25689.71,"predicted_per_token_ms":524.2797959183673,"predicted_per_second":1.9073784795546544}}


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
      the Duke''s garden.\nAlso here: Hugh.\nYou are Kate, the Duke''s daughter; bold
      and loving. The play turns on you.\nOrsino said: \"The scholar hangs at dawn.
      I have said all.\"\nSpeak to Orsino: beg Orsino to spare Florio''s life until
      the letter is examined.\n4 lines of verse."},{"role":"assistant","content":"O,
      speak, Orsino, and spare this scholar''s life.\n"}],"max_tokens":150,"seed":102,"stream_options":{"include_usage":true},"temperature":0.6}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798189514,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"For"}}],"created":1798189514,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"give"}}],"created":1798189515,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798189515,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189516,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798189516,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798189517,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189517,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798189518,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798189518,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shall"}}],"created":1798189518,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798189519,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798189519,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798189520,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189520,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189520,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Until"}}],"created":1798189521,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798189521,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798189521,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798189522,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" meaning"}}],"created":1798189522,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798189523,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" revealed"}}],"created":1798189523,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798189524,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798189524,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Do"}}],"created":1798189524,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798189525,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798189526,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" man"}}],"created":1798189526,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798189527,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" life"}}],"created":1798189527,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798189528,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798189528,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798189529,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798189529,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" father"}}],"created":1798189530,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798189530,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend"}}],"created":1798189531,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798189531,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798189531,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798189531,"id":"chatcmpl-rWwIBlNsswb1cXE2gu20NjLaFRaGHqNV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":947,"total_tokens":986,"prompt_tokens_details":{"cached_tokens":931}},"timings":{"cache_n":931,"prompt_n":16,"prompt_ms":3073.451,"prompt_per_token_ms":192.0906875,"prompt_per_second":5.205874438863675,"predicted_n":39,"predicted_ms":17015.709,"predicted_per_token_ms":447.7818157894737,"predicted_per_second":2.2332304813158244}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
