from cardlib.authoring.definition import Definition
from cardlib.games.chofugo import engine, exercises, experiments, practice, scene, search, tips

GAME = Definition(
    engine=engine.Chofugo,
    scene=scene.scene,
    tip=tips.tip,
    search=search.Search,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    exercises=exercises.MARKERS,
    texts=("plan", "practice", "experiments", "lab"),
)
