"""The one question of a first game: who should speak the other parts?"""

import getpass
from collections.abc import Callable
from importlib.util import find_spec

from pydantic import ValidationError

from muse.errors import MuseError
from muse.session.settings import (
    HOSTED_MODEL,
    LOCAL_ADVICE,
    UNDERSTUDY,
    Settings,
    complaint,
    remember,
)

Ask = Callable[[str], str]
Say = Callable[[str], None]

_ESTIMATE = "about 1,000 tokens a speech, or 100,000 for a game of a hundred speeches"
_ANSWERS = {
    **dict.fromkeys(("1", "key", "api", "server", "my", "openai"), "server"),
    **dict.fromkeys(("2", "local", "a"), "local"),
    **dict.fromkeys(("3", "", "understudy", "the", "none", "no"), UNDERSTUDY),
}


def choose_voice(settings: Settings, ask: Ask, say: Say, ask_secret: Ask | None = None) -> Settings:
    """Ask, unless a model has been chosen already, and keep the answer in the settings file."""
    if settings.model is not None:
        return settings
    offer = bool(settings.api_key and not settings.base_url)
    hosted = f"{HOSTED_MODEL}, with your OPENAI_API_KEY: {_ESTIMATE}"
    say(
        "Who should speak the other parts?\n"
        f"  1. {hosted if offer else 'A model of mine: an API key, or a server such as Ollama'}\n"
        "  2. A local model: free, with no account; it downloads about 2.5 GB\n"
        "  3. The understudy for now: built in and instant, but it cannot answer everything"
    )
    while True:
        typed = ask("Choose 1, 2 or 3 [3]: ").lower().replace(".", " ").split()
        choice = _ANSWERS.get(typed[0] if typed else "")
        if choice == "local" and not find_spec("xllamacpp"):
            say(f"A local model needs an extra: {LOCAL_ADVICE}, and start again.")
        elif choice is None:
            say("Type 1, 2 or 3.")
        else:
            values = {"model": choice}
            if choice == "server":
                values = _own_model(settings, ask, say, ask_secret or getpass.getpass, offer=offer)
            if not values:
                say("OpenAI needs a key.")
                continue
            try:
                answered = Settings.model_validate(values)
                break
            except ValidationError as error:
                name, why = complaint(error)
                say(f"That {name.replace('_', ' ')} will not do: {why}.")
    try:
        say(f"Muse will remember that. To change it, use --model, or edit {remember(**values)}.")
    except MuseError as error:
        say(f"{error} Muse will ask again next time.")
    update = {name: getattr(answered, name) for name in values}
    if "base_url" in values and "api_key" not in values:
        update["api_key"] = None
    return settings.model_copy(update=update)


def _own_model(
    settings: Settings, ask: Ask, say: Say, ask_secret: Ask, *, offer: bool
) -> dict[str, str]:
    if offer:
        return {"model": ask(f"The model's name [{HOSTED_MODEL}]: ").strip() or HOSTED_MODEL}
    if settings.base_url:
        return {"model": ask("The model's name on your server: ").strip()}
    url = ask("The server's address, or ollama [OpenAI]: ").strip()
    if url.lower() == "ollama":
        name = ask("The model's name, as `ollama list` shows it: ").strip()
        return {"model": f"ollama:{name.removeprefix('ollama:')}"}
    if url.lower() in ("", "openai"):
        say(f"Expect {_ESTIMATE}.")
        values = {"model": ask(f"The model's name [{HOSTED_MODEL}]: ").strip() or HOSTED_MODEL}
        key = ask_secret("Your API key (hidden; kept in a file that only you can read): ").strip()
        return values | {"api_key": key} if key else {}
    values = {"base_url": url, "model": ask("The model's name: ").strip()}
    key = ask_secret("Its API key, if it needs one (hidden): ").strip()
    return values | {"api_key": key} if key else values
