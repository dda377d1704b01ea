from cardlib.authoring.definition import Activities, Definition
from cardlib.games.ikkyu_san import engine, scene, search, tips


def activities() -> Activities:
    from cardlib.games.ikkyu_san import experiments, practice

    return Activities(practice.DRILLS, experiments.EXPERIMENTS, texts=("plan", "experiments"))


GAME = Definition(engine.IkkyuSan, scene.scene, tips.tip, search=search.Search, activities=activities)
