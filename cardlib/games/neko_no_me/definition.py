from cardlib.authoring.definition import Activities, Definition
from cardlib.games.neko_no_me import ending, engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.neko_no_me import experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        texts=("plan", "practice", "experiments", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(
    engine.CatsEye, scene.scene, tips.tip, search=search.Search, ending=ending.Ending, activities=activities
)
