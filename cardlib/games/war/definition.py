from cardlib.authoring.definition import Activities, Definition
from cardlib.games.war import engine, scene, tips


def activities() -> Activities:
    from cardlib.games.war import exercises, experiments, practice

    return Activities(
        practice.DRILLS, experiments.EXPERIMENTS, exercises.MARKERS, texts=("plan", "practice", "experiments", "lab")
    )


GAME = Definition(engine.War, scene.scene, tips.tip, activities=activities)
