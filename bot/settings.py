"""Settings, from the environment or `.env`. `.env.example` describes each."""

import os
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import OperatorError

ENV_FILE = Path(".env")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FURBALL_", env_file_encoding="utf-8-sig", extra="ignore"
    )

    token: SecretStr = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    data_dir: Path = Field(default_factory=lambda: user_data_path("furball", appauthor=False))
    vehicles_url: str = "https://raw.githubusercontent.com/gszabi99"
    privacy_url: str = ""
    contact: str = Field("", max_length=200)
    backups_kept: int = Field(7, ge=1)
    import_limit: int = Field(250_000, ge=0)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @property
    def database(self) -> Path:
        return self.data_dir / "furball.db"

    @model_validator(mode="before")
    @classmethod
    def _blank_is_default(cls, values: dict[str, object]) -> dict[str, object]:
        return {name: v for name, v in values.items() if v != "" or name == "vehicles_url"}

    @field_validator("data_dir")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, ids: object) -> object:
        return ids.strip("[]").replace(",", " ").split() if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if not set(self.shard_ids or ()) <= set(range(self.shard_count or 0)):
            raise ValueError(
                "FURBALL_SHARD_IDS count from 0, and must be below FURBALL_SHARD_COUNT"
            )
        return self


def load() -> Settings:
    try:
        # Unlike Path's own, this also says no in a folder that this user may not enter.
        return Settings(_env_file=ENV_FILE if os.path.exists(ENV_FILE) else None)  # noqa: PTH110
    except ValidationError as error:
        problem = error.errors()[0]
        name = "".join(f"FURBALL_{part}: ".upper() for part in problem["loc"][:1])
        raise OperatorError(
            f"{name}{problem['msg']}. Correct it in .env or the environment."
        ) from None
    except (OSError, UnicodeError) as error:
        raise OperatorError(f"{ENV_FILE} cannot be read ({error}). Save it as UTF-8.") from None
