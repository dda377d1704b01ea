"""PettingZoo's agent-environment cycle, over a game's turns."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cardlib.core.cards import SLAP, Move
from cardlib.core.errors import CardlibError, SetupError, quote, suggest
from cardlib.core.game import Game, seeded
from cardlib.core.holding import Given, read_holding
from cardlib.core.info import GameInfo
from cardlib.core.options import whole_number
from cardlib.core.reading import read_move
from cardlib.core.view import View
from cardlib.lab.environment.actions import Actions, Choice
from cardlib.lab.environment.observations import LIMIT, Observer, Row
from cardlib.lab.environment.turns import Turns


class CardEnv(AECEnv):  # type: ignore[misc]
    """Get one from :func:`cardlib.env`. The agent ``player_0`` sits in seat 0."""

    def __init__(
        self, info: GameInfo, players: object, options: Mapping[str, Any], holding: Given | None, render_mode: object
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise SetupError("env.render-mode", given=quote(render_mode))
        count, settled = info.settle(players, options)
        self._setup, self._holding = (info, count, settled), read_holding(info, count, settled, holding)
        self._actions = Actions(info)
        self._observer = Observer(Game(*self._setup, seeded(0)).view(0), self._actions)
        self._seeds = Random()
        self._started: Turns | None = None
        self.metadata = {"name": f"cardlib_{info.id}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.actions = self._actions.names  #: the name of each action, by its number
        self.layout = self._observer.layout  #: each field of an observation, by name
        self.possible_agents = [f"player_{seat}" for seat in range(count)]
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    # PettingZoo's interface.

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed deals as it does for :func:`cardlib.new`, and also fixes the games after it. `options` is not used."""
        chance = seeded(self._seeds.getrandbits(64) if seed is None else seed)
        if seed is not None:
            self._seeds.seed(chance.seed)
        self._started = Turns(Game(*self._setup, self._holding.chance(chance.seed) if self._holding else chance))
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask_next()

    def observe(self, agent: str) -> dict[str, Any]:
        view, mask = self.view(agent), np.zeros(len(self.actions), np.int8)
        deciding = view.seat == self._turns.seat
        if deciding:
            mask[[*self._choice.allowed]] = 1
        return {
            "observation": self._observer.observe(view, self._choice.chosen if deciding else ()),
            "action_mask": mask,
        }

    def step(self, action: Any) -> None:
        """An action that the mask forbids is an error, and changes nothing."""
        if not self.agents:
            raise CardlibError("env.not-reset")
        turns, agent = self._turns, self.agent_selection
        if turns.seat is None:
            self._was_dead_step(action)
            return
        number, allowed = whole_number(action), self._choice.allowed
        if number is None or number not in allowed:
            legal = ", ".join(f"{each} ({self.actions[each]})" for each in sorted(allowed))
            raise CardlibError(
                "env.action", given=quote(action if number is None else number), agent=agent, legal=legal
            )
        before = turns.shown.scores
        if (move := self._choice.take(number)) is not None:
            turns.play(turns.seat, move)
            self._ask_next()
        self._cumulative_rewards[agent] = 0
        self.rewards = {
            each: now - then for each, now, then in zip(self.agents, turns.shown.scores, before, strict=True)
        }
        self._accumulate_rewards()

    def render(self) -> str | None:
        """With ``render_mode="ansi"``, all that a spectator has seen happen."""
        if self.render_mode is None:
            return None
        return "\n".join(event.explain() for event in self._turns.view(None).history)

    def close(self) -> None:
        """It holds nothing to release."""

    # Ours.

    @property
    def game(self) -> Game:
        """A copy of the game, secrets included."""
        return self._turns.game.copy()

    def view(self, agent: str) -> View:
        """What the agent's observation is made from."""
        if agent not in self.possible_agents:
            raise SetupError("env.agent", given=quote(agent), advice=suggest(agent, self.possible_agents))
        return self._turns.view(self.possible_agents.index(agent))

    def actions_for(self, move: Move | str) -> list[int]:
        """The actions by which the selected agent makes a move. A slap loses its time."""
        made = read_move(move, self._turns.game.info.verbs)
        made = SLAP if made.verb == SLAP.verb else made
        if made not in self._choice.open:
            legal = " / ".join([*self._choice.open][:14]) or "-"
            raise CardlibError("env.move", given=quote(move), agent=self.agent_selection, legal=legal)
        return self._choice.way_to(made)

    def split(self, observation: Mapping[str, Row] | Row) -> dict[str, Row]:
        """An observation as its fields, each in its own shape."""
        return self._observer.split(observation["observation"] if isinstance(observation, Mapping) else observation)

    @property
    def _turns(self) -> Turns:
        if self._started is None:
            raise CardlibError("env.not-reset")
        return self._started

    def _new_observation_space(self) -> spaces.Dict:
        row = spaces.Box(-LIMIT, LIMIT, (self._observer.size,), np.float32)
        return spaces.Dict({"observation": row, "action_mask": spaces.Box(0, 1, (len(self.actions),), np.int8)})

    def _ask_next(self) -> None:
        seat, game = self._turns.seat, self._turns.shown
        moves = () if seat is None else self._turns.view(seat).legal_moves
        self._choice = Choice((move, self._actions.spell(move)) for move in moves)
        self.agent_selection = self.possible_agents[seat or 0]
        self.terminations = dict.fromkeys(self.agents, game.over and bool(game.winners))
        self.truncations = dict.fromkeys(self.agents, game.over and not game.winners)
