from cardlib.authoring.definition import Activities, Definition
from cardlib.games.war import engine, scene, tips


def activities() -> Activities:
    from cardlib.games.war import exercises, experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        exercises.MARKERS,
        texts=("plan", "practice", "experiments", "lab", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(engine.War, scene.scene, tips.tip, activities=activities)
