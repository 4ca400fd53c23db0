"""Games played by bots alone, in silence, and what they add up to."""

from muse.session.simulation.estimates import Estimate
from muse.session.simulation.report import Report
from muse.session.simulation.run import POLICIES, Simulation

__all__ = ["POLICIES", "Estimate", "Report", "Simulation"]
