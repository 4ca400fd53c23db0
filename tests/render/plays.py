"""Small plays made of events, for the tests of the press."""

from muse.engine.kernel import Event
from muse.render.production import Production


def event(kind, /, **data):
    return Event(kind, data)


def character(id, name, **data):
    return event("character", **{"id": id, "name": name, "sex": "m", "minor": False, **data})


def scene(act=1, number=1, location="an orchard", **data):
    return event("scene", act=act, scene=number, location=location, goal="", **data)


def enter(*characters):
    return event("enter", characters=list(characters))


def leave(*characters):
    return event("exit", characters=list(characters))


def says(speaker, *lines, **data):
    usual = {"seat": "p1", "manner": "aloud", "form": "verse", "voice": "understudy"}
    return event("speech", **{**usual, "speaker": speaker, "lines": list(lines), **data})


END = event("end", winners=["p1"], summary="Kate wins.")
COMPANY = [
    character("kate", "Kate", sex="f", seat="p1", description="a glover's daughter"),
    character("osric", "Lord Osric", seat="p2", description="her guardian"),
    character("hal", "Hal", seat="p3"),
    character("porter", "Porter", seat="playwright", minor=True),
]


def play(*events, **details):
    front = event("play", title="The Lost Glove", genre="comedy", setting="Padua")
    return Production("extempore", 7, [front, *COMPANY, *events], **details)


SAMPLE = play(
    event("play", argument="A glove goes astray, and a fortune after it."),
    scene(None, 0, "", heading="Prologue"),
    says("chorus", "In Padua a glove was lost of late.", manner="chorus"),
    scene(),
    enter("kate", "osric"),
    says("kate", "I left it by the pear tree yesternight,", "And now the morning has not seen it."),
    says("osric", "She must not look too closely at my sleeve.", manner="aside", voice="model"),
    enter("porter"),
    says("porter", "Marry, sir, I have swept the yard twice over. " * 4, form="prose"),
    says("kate", "The glove is gone,", "hey nonny no.", form="song", manner="song"),
    END,
)
