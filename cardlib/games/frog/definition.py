from cardlib.authoring.definition import Activities, Definition
from cardlib.games.frog import ending, engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.frog import experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        texts=("plan", "practice", "experiments", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(engine.Frog, scene.scene, tips.tip, search=search.Search, ending=ending.Ending, activities=activities)
