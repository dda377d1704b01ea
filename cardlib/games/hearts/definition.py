from cardlib.authoring.definition import Activities, Definition
from cardlib.games.hearts import ending, engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.hearts import exercises, experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        exercises.MARKERS,
        texts=("plan", "practice", "experiments", "lab", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(
    engine.Hearts, scene.scene, tips.tip, search=search.Search, ending=ending.Ending, activities=activities
)
