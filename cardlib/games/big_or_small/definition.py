from cardlib.authoring.definition import Activities, Definition
from cardlib.games.big_or_small import engine, scene, tips


def activities() -> Activities:
    from cardlib.games.big_or_small import exercises, experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        exercises.MARKERS,
        texts=("plan", "practice", "experiments", "lab", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(engine.BigOrSmall, scene.scene, tips.tip, odds=tips.odds, activities=activities)
