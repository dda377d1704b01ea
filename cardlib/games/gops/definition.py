from cardlib.authoring.definition import Activities, Definition
from cardlib.games.gops import engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.gops import exercises, experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        exercises.MARKERS,
        texts=("plan", "practice", "experiments", "lab", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(engine.Gops, scene.scene, tips.tip, search=search.Search, activities=activities)
