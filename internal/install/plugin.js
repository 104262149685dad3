// Written by `cligate install`, which replaces it. It takes OpenCode's shell and file tools through the gate.
import { spawn } from "node:child_process"

const hook = {command}

// call rejects if the hook is missing or broken, and OpenCode then fails the tool's call.
function call(name, event, cwd, response) {
  return new Promise((resolve, reject) => {
    const child = spawn("/bin/sh", ["-c", hook], { timeout: 120_000 })
    const out = [], err = []
    child.stdout.on("data", (data) => out.push(data))
    child.stderr.on("data", (data) => err.push(data))
    child.on("error", reject)
    child.on("close", (code) => {
      const text = Buffer.concat(out).toString()
      if (code === 0 && text.startsWith("{")) resolve(text)
      else reject(new Error("cligate's hook has failed: " + Buffer.concat(err)))
    })
    child.stdin.on("error", () => {}) // the exit code tells
    child.stdin.end(JSON.stringify({
      hook_event_name: name, session_id: event.sessionID, cwd,
      tool_name: event.tool, tool_input: event.input, tool_response: response,
    }))
  }).then(JSON.parse)
}

// The calls that any of cligate's plugins asks about, which no other may allow.
const asked = (globalThis.cligateAsks ??= new Map())

export default {
  id: {id},
  async setup(ctx) {
    const cwd = ctx.location.directory
    const allowed = new Set() // by the call's id
    const shells = new Map() // by the line

    await ctx.tool.hook("execute.before", async (event) => {
      const answer = await call("PreToolUse", event, cwd)
      if (answer.decision === "deny") throw new Error(answer.reason)
      if (answer.decision === "ask") asked.set(event.id, answer.reason)
      if (answer.decision === "allow") allowed.add(event.id)
      if (answer.command) event.input = { ...event.input, command: answer.command }
      if (answer.shell) shells.set(event.input.command, answer.shell)
    })

    // The shell changes and the line does not, so the user's own rules still match it.
    await ctx.shell.hook("create.before", (event) => {
      if (!shells.has(event.command) || event.shell.endsWith("/cligate-shell")) return
      event.env.CLIGATE_SHELL = event.shell
      event.shell = shells.get(event.command)
    })

    await ctx.permission.hook("evaluate", (event) => {
      const id = event.source?.id
      if (event.action !== "shell" || event.effect === "deny") return
      if (asked.has(id)) Object.assign(event, { effect: "ask", message: asked.get(id) })
      else if (allowed.has(id)) event.effect = "allow"
    })

    await ctx.tool.hook("execute.after", async (event) => {
      asked.delete(event.id)
      allowed.delete(event.id)
      if (!event.result || event.tool === "shell") return // whose output has been masked as it came
      const answer = await call("PostToolUse", event, cwd, event.result)
      if (answer.output) event.result = answer.output
    })
  },
}
