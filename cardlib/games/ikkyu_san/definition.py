from cardlib.authoring.definition import Definition
from cardlib.games.ikkyu_san import engine, experiments, practice, scene, search, tips

GAME = Definition(
    engine=engine.IkkyuSan,
    scene=scene.scene,
    tip=tips.tip,
    search=search.Search,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    texts=("plan", "experiments"),
)
