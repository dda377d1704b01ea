from cardlib.authoring.definition import Activities, Definition
from cardlib.games.takoyaki import engine, scene, tips


def activities() -> Activities:
    from cardlib.games.takoyaki import experiments, practice, real

    return Activities(
        practice.DRILLS,
        experiments.EXPERIMENTS,
        texts=("plan", "practice", "experiments", "real", "observation"),
        real=real.REAL,
    )


GAME = Definition(engine.Takoyaki, scene.scene, tips.tip, activities=activities)
