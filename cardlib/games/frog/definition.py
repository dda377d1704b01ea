from cardlib.authoring.definition import Definition
from cardlib.games.frog import engine, experiments, practice, scene, search, tips

GAME = Definition(
    engine=engine.Frog,
    scene=scene.scene,
    tip=tips.tip,
    search=search.Search,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    texts=("plan", "practice", "experiments"),
)
