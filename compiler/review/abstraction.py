"""All the text that an LLM writes for one merge, asked for in one batch."""

from collections.abc import Sequence
from dataclasses import replace

from compiler.analysis import Analysis
from compiler.emit.description import clean, own_description
from compiler.ir.findings import Notice
from compiler.pool import Pool
from compiler.resolve.quotes import Ruling
from compiler.resolve.settle import settle
from compiler.review.drafts import Brief, write
from compiler.review.pool import Review
from compiler.review.rulings import propose
from compiler.terminal import one_line
from llm_bridge.bridge import Bridge


def abstract(analysis: Analysis, review: Review, rulings: Sequence[Ruling], *, building: bool) -> Analysis:
    """Settle again with the LLM's text. Only a build asks for new text; `check` uses what is recorded."""
    job, pool = analysis.job, analysis.pool
    assert job.bridge
    bridge = job.bridge if building and not review.waiting else Bridge(job.bridge.verdicts)
    summarise = building and (job.summarise or job.config.settings.review.summarise)
    proposals = propose(pool, analysis.settlement, rulings, summarise=summarise)
    briefs = [proposal.brief for proposal in proposals]
    describing = building and job.target != "agents" and not job.description and len(pool.merged) > 1
    briefs += [_description(pool)] if describing else []
    texts = write(briefs, bridge)
    made = [proposal.ruling(x.text, pool) for proposal, x in zip(proposals, texts, strict=False) if x.text]
    places = [(proposal.rules[0].path, proposal.rules[0].line) for proposal in proposals] + [("", 0)]
    rejections = (
        Notice(
            code="draft-rejected",
            path=path,
            line=line,
            message=f"the LLM's {brief.job} is not used: {one_line(written.rejected, 240)}",
        )
        for brief, written, (path, line) in zip(briefs, texts, places, strict=False)
        if written.rejected and building
    )
    return replace(
        analysis,
        settlement=settle(pool, review.interactions, [*rulings, *made]) if made else analysis.settlement,
        notices=(*analysis.notices, *rejections),
        reviewed=review.reviewed,
        description=texts[-1].text if describing else "",
    )


def _description(pool: Pool) -> Brief:
    own = tuple(sorted({clean(own_description(source)) for source in pool.merged}))
    globs = [glob for x in pool.merged if x.format != "skill" for glob in x.activation.globs]

    def objection(text: str) -> str:
        return next((f"it leaves out the files {glob}" for glob in globs if glob not in text), "")

    return Brief("description", "\n".join(f"- {text}" for text in own), own, objection)
