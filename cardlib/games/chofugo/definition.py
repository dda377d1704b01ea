from cardlib.authoring.definition import Activities, Definition
from cardlib.games.chofugo import engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.chofugo import exercises, experiments, practice

    return Activities(
        practice.DRILLS, experiments.EXPERIMENTS, exercises.MARKERS, texts=("plan", "practice", "experiments", "lab")
    )


GAME = Definition(engine.Chofugo, scene.scene, tips.tip, search=search.Search, activities=activities)
