from cardlib.authoring.definition import Definition
from cardlib.games.families.ring_search import RingImagining
from cardlib.games.pigs_tail import engine, experiments, practice, scene, tips

GAME = Definition(
    engine=engine.PigsTail,
    scene=scene.scene,
    tip=tips.tip,
    search=RingImagining,
    drills=practice.DRILLS,
    experiments=experiments.EXPERIMENTS,
    texts=("plan", "experiments"),
)
