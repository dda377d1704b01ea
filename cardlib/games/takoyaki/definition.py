from cardlib.authoring.definition import Definition
from cardlib.games.takoyaki import engine, experiments, practice, scene, tips

GAME = Definition(
    engine=engine.Takoyaki,
    scene=scene.scene,
    tip=tips.tip,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    texts=("plan", "practice", "experiments"),
)
