# What happens during a forward pass. It may run on a remote server, so it uses only torch and plain data.
import torch


def apply(edit, value):
    """What the model goes on with in place of `value`, which is [1, position, ...], or [1, position, head, ...]."""
    if edit["kind"] == "read":  #: if sources
        edit["value"] = value.detach().float().cpu().clone()
        return value
    if edit["kind"] == "try":  #: if options
        # Each part moves a share, here 0, of the way to its replacement. The slope there is the first-order effect.
        edit["share"] = torch.zeros(value.shape[2] if edit["site"] == "z" else 1, 1).to(value.device).requires_grad_()
        return value + (edit["share"] * (apply(edit["candidate"], value) - value).detach()).to(value.dtype)
    value = value.clone()
    part = part_of(value, edit)  #: if parts
    part = value[0, :, edit["head"]] if "head" in edit else value[0]  #: unless parts
    part *= edit["factor"] if edit["kind"] == "scale" else 0  #: unless placed
    old = part[edit["positions"]]  #: if placed
    new = old * (edit["factor"] if edit["kind"] == "scale" else 0)  #: if placed
    if edit["kind"] in ("mean", "patch"):  #: if mean or patch
        new = new + edit["source"].to(old)
    if edit["kind"] == "steer":  #: if steer
        new = old + edit["factor"] * edit["difference"].to(old)
    if edit["kind"] == "erase":  #: if erase
        unit = (edit["difference"] / edit["difference"].norm()).to(old)
        along = (old - edit["middle"].to(old)).flatten(1) @ unit.flatten()
        new = old - torch.tensordot(along, unit, dims=0)
    if "keys" in edit:  #: if keys
        others = [key for key in range(old.shape[-1]) if key not in edit["keys"]]
        new[..., others] = old[..., others]
    part[edit["positions"]] = new  #: if placed
    return value


def part_of(value, edit):  #: if parts
    """A view of the numbers that the edit is about, by position."""
    if edit["site"] == "pattern":  #: if pattern
        value = value.transpose(1, 2)  # it comes as [1, head, position, key]
    if "neuron" in edit:  #: if neuron
        return value[0, :, edit["neuron"], None]
    return value[0, :, edit["head"]] if "head" in edit else value[0]


def finish(logits, edits, rows, weights):  #: if sources
    """The log-probabilities at `rows`, or what was read, or a sweep's slopes."""
    if not rows:
        return [edit["value"] for edit in edits]
    log_probs = logits[0, rows].float().log_softmax(-1)
    if weights:  #: if options
        gap = sum([weight * log_probs[list(range(len(ids))), ids].sum() for ids, weight in weights])
        slopes = torch.autograd.grad(gap, [edit["share"] for edit in edits if edit["kind"] == "try"])
        return torch.stack([slope[:, 0].cpu() for slope in slopes])
    return log_probs.cpu()
