"""An experiment exported from Bias Biopsy. It is the JSON at the end of this file, where layers and heads count from 0.
The script prints logProbs[case][group][answer] and the mean gaps, and compares them with Bias Biopsy's.
When you change the experiment, delete its "tokens" and "expected". For another model or a sweep, see --help."""
import sys

if sys.version_info < (3, 11):
    sys.exit("This script needs Python 3.11 or later, as transformers does.")
