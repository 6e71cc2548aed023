"""Finds the positions that the slower trainers have ready."""

from ginapp.coach.gin.trainers.finding import fresh_task
from ginapp.coach.gin.trainers.knocking import Knocking
from ginapp.coach.gin.trainers.levels import TOP_LEVEL, Trainer
from ginapp.coach.gin.trainers.ready import Ready
from ginapp.engine.gin.deals import Deal

SLOW = Trainer.READING, Trainer.KNOCKING


def ready_position(trainer: Trainer, seed: int) -> Ready:
    level = 1 + seed % TOP_LEVEL
    task, seat, deal = fresh_task(trainer, level, seed)
    assert isinstance(deal, Deal)
    played, drill = task.played if isinstance(task, Knocking) else None, task.drill
    story = drill.dealt, drill.upcard, drill.moves
    return Ready(trainer, level, played, deal.seed, deal.dealer, seat, *story)
