# One invented snapshot. Both sources serve it.
version: 1
snapshot: "2026-03-16T09:00Z"
cities:
  Tokyo: { celsius: 18, sky: cloudy }
  Paris: { celsius: 12, sky: light rain }
