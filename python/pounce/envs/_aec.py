"""A board behind PettingZoo's agent environment cycle."""

from typing import Any, Generic, TypeVar

from gymnasium import spaces
from pettingzoo import AECEnv

from pounce.envs._boards import Board, Observation
from pounce.envs._pixels import Frame

BoardT = TypeVar("BoardT", bound=Board)


class TurnEnv(AECEnv[str, Observation, Any], Generic[BoardT]):
    def __init__(self, board: BoardT) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._board = board
        self.render_mode = board.render_mode
        self.possible_agents = list(board.players)
        self.observation_spaces = {agent: board.observation_space() for agent in board.players}
        self.action_spaces = {agent: spaces.Discrete(board.action_count) for agent in board.players}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game. The seed is not used, since neither game has chance in it."""
        self._board.reset(options)
        self.agents = list(self.possible_agents)
        self.agent_selection = self._board.mover()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._board.show()

    def observe(self, agent: str) -> Observation:
        return self._board.observe(agent)

    def step(self, action: Any) -> None:
        """Raises `InputError`, and changes nothing, unless the action is in the agent's mask."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        board = self._board
        board.apply(board.checked(action))
        self.agent_selection = board.mover()
        if board.game.is_over():
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: board.reward(agent) for agent in self.agents}
            self._accumulate_rewards()
        board.show()

    def render(self) -> Frame | str | None:
        return self._board.render()

    def close(self) -> None:
        """There is nothing to release."""
