from cardlib.authoring.definition import Activities, Definition
from cardlib.games.gops import ending, engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.gops import exercises, experiments, practice, q_learning, real, regret

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        exercises.MARKERS,
        texts=("plan", "practice", "experiments", "lab", "real", "observation"),
        real=real.REAL,
        more_labs={"q_learning": q_learning.MARKERS, "regret": regret.MARKERS},
    )


GAME = Definition(engine.Gops, scene.scene, tips.tip, search=search.Search, ending=ending.Ending, activities=activities)
