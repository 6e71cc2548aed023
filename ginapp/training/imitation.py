"""A teacher plays itself. The player learns its choices, and the critic what they lead to."""

from torch import Tensor

from ginapp.training.losses import divergence
from ginapp.training.model import Batch
from ginapp.training.selfplay import Moves, SelfPlay

MOVES_A_TABLE = 1000  # where no count is given
FIRST_RATE, LAST_RATE = 1.5e-3, 4e-4
SHARPNESS = 0.7  # a softened teacher leaves self-play some choices to explore


class Imitation(SelfPlay):
    critic_haste = 1.0

    def rate(self) -> float:
        return self.warmth() * self.between(FIRST_RATE, LAST_RATE)

    def choose(self, batch: Batch) -> Tensor:
        assert self.pupil.teacher
        return batch.log_chances(SHARPNESS * self.pupil.teacher.log_chances(batch))

    def policy_loss(self, log_chances: Tensor, moves: Moves, advantage: Tensor) -> Tensor:
        apart = divergence(log_chances, moves.log_chances)
        self.figures["divergence"] = apart.mean().item()
        return apart
