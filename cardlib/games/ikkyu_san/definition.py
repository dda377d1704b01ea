from cardlib.authoring.definition import Activities, Definition
from cardlib.games.ikkyu_san import engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.ikkyu_san import experiments, practice, real

    return Activities(
        practice.DRILLS, experiments.EXPERIMENTS, texts=("plan", "experiments", "real", "observation"), real=real.REAL
    )


GAME = Definition(engine.IkkyuSan, scene.scene, tips.tip, search=search.Search, activities=activities)
