# The rules that depend on the task and on what has happened are in src/cases/weather/plan-rules.ts.
version: 1
maxSteps: 5
tools:
  read_weather:
    args:
      city: { enum: [Tokyo, Paris] }
      source: { enum: [primary, backup] }
  convert_temperature:
    args: { inputs: array }
  write_brief:
    args: { inputs: array }
    maxCalls: 1
lastStep: write_brief
