from cardlib.authoring.definition import Activities, Definition
from cardlib.games.families.ring.search import RingImagining
from cardlib.games.pigs_tail import engine, scene, tips


def activities() -> Activities:
    from cardlib.games.pigs_tail import experiments, practice, real

    return Activities(
        practice.DRILLS, experiments.EXPERIMENTS, texts=("plan", "experiments", "real", "observation"), real=real.REAL
    )


GAME = Definition(engine.PigsTail, scene.scene, tips.tip, search=RingImagining, activities=activities)
