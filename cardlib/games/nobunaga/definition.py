from cardlib.authoring.definition import Definition
from cardlib.games.nobunaga import engine, experiments, practice, scene, search, tips

GAME = Definition(
    engine=engine.Nobunaga,
    scene=scene.scene,
    tip=tips.tip,
    search=search.Search,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    texts=("plan", "practice", "experiments"),
)
