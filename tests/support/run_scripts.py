"""Runs exported scripts in one process: reads {argv, hosted} on each line, and answers {code, stdout, stderr}."""

import io
import json
import linecache
import runpy
import sys
import traceback
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from unittest.mock import patch


def stand_in_for_ndif(folder):
    """Replaces nnsight's connection to NDIF. A request is unpacked and run on a second copy of the model."""
    import nnsight
    import torch
    from nnsight.schema.request import RequestModel
    from nnsight.tracing.util import push

    hosted = nnsight.TransformersModel(folder, task="text-generation", dtype=torch.float32, device="cpu", dispatch=True)

    def backend_for(client, *_):
        hosted._remoteable_set_env(client._remoteable_get_env())

        def backend(tracer):
            assert all(weight.is_meta for weight in client.parameters()), "the client loaded weights"
            request = RequestModel.deserialize(RequestModel.serialize(tracer), hosted._remoteable_persistent_objects())
            request.execute(request.info.code)
            linecache.clearcache()  # unpacking put the request in place of the script's source
            reply = io.BytesIO()
            torch.save(request.info.frame.f_locals["finished"], reply)
            push(tracer.info.frame, {"finished": torch.load(io.BytesIO(reply.getvalue()))})

        return backend

    return patch.object(nnsight.TransformersModel, "_remote_backend", backend_for)


def stay_offline(event, _):
    """If nnsight ever goes round the stand-in, the test fails instead of reaching NDIF."""
    if event in ("socket.getaddrinfo", "socket.connect"):
        raise RuntimeError("A script tried to use the network.")


sys.addaudithook(stay_offline)
for line in sys.stdin.buffer:
    job = json.loads(line)
    sys.argv, stdout, stderr, code = job["argv"], io.StringIO(), io.StringIO(), 0
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(stdout))
        stack.enter_context(redirect_stderr(stderr))
        try:
            if "--remote" in sys.argv and sys.argv[-1] != "local":
                stack.enter_context(stand_in_for_ndif(job["hosted"]))
            runpy.run_path(sys.argv[0], run_name="__main__")
        except SystemExit as stop:
            code = 1 if isinstance(stop.code, str) else stop.code or 0
            print(stop.code, file=stderr)
        except Exception:
            code = "crashed"
            traceback.print_exc()
    print(json.dumps({"code": code, "stdout": stdout.getvalue(), "stderr": stderr.getvalue()}), flush=True)
