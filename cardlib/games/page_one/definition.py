from cardlib.authoring.definition import Activities, Definition
from cardlib.games.page_one import ending, engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.page_one import experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        texts=("plan", "practice", "experiments", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(
    engine.PageOne, scene.scene, tips.tip, search=search.Search, ending=ending.Ending, activities=activities
)
