_id: bbFloodedCave000
_key: "!scenes!bbFloodedCave000"
name: Flooded Cave
width: 3000
height: 1800
padding: 0
background: { src: modules/bated-breath/icons/flooded-cave.svg }
thumb: modules/bated-breath/icons/flooded-cave.svg
backgroundColor: "#15151a"
grid: { type: 1, size: 100, distance: 5, units: ft, alpha: 0.15 }
tokenVision: true
environment: { globalLight: { enabled: true } }
# Elevation 0 is the floor, so nobody has to set one. No region has a top, which Foundry 13 includes and 14 excludes.
regions:
  - _id: bbShallows000000
    _key: "!scenes.regions!bbFloodedCave000.bbShallows000000"
    name: Shallows
    color: "#2b9fae"
    elevation: { bottom: null, top: null }
    shapes:
      - {
          type: polygon,
          points:
            [560, 100, 820, 100, 720, 500, 760, 850, 700, 1200, 800, 1750, 520, 1750, 440, 1200, 500, 850, 440, 500]
        }
      - { type: polygon, points: [2300, 700, 2300, 560, 2440, 460, 2620, 500, 2720, 700] }
    behaviors:
      - _id: bbBehavior000000
        _key: "!scenes.regions.behaviors!bbFloodedCave000.bbShallows000000.bbBehavior000000"
        name: Shallows
        type: bated-breath.water
        system: { surface: 5, sealed: false }
  - _id: bbDeepWater00000
    _key: "!scenes.regions!bbFloodedCave000.bbDeepWater00000"
    name: Deep Water
    color: "#125a86"
    elevation: { bottom: null, top: null }
    shapes:
      - { type: polygon, points: [820, 100, 1400, 100, 1400, 1750, 800, 1750, 700, 1200, 760, 850, 720, 500] }
    behaviors:
      - _id: bbBehavior000000
        _key: "!scenes.regions.behaviors!bbFloodedCave000.bbDeepWater00000.bbBehavior000000"
        name: Deep Water
        type: bated-breath.water
        system: { surface: 20, sealed: false }
  - _id: bbSealedTunnel00
    _key: "!scenes.regions!bbFloodedCave000.bbSealedTunnel00"
    name: Sealed Tunnel
    color: "#0b2748"
    elevation: { bottom: null, top: null }
    shapes:
      - { type: rectangle, x: 1400, y: 700, width: 1300, height: 1050 }
    behaviors:
      - _id: bbBehavior000000
        _key: "!scenes.regions.behaviors!bbFloodedCave000.bbSealedTunnel00.bbBehavior000000"
        name: Sealed Tunnel
        type: bated-breath.water
        system: { surface: null, sealed: true }
  - _id: bbAirPocket00000
    _key: "!scenes.regions!bbFloodedCave000.bbAirPocket00000"
    name: Air Pocket
    color: "#e6fbff"
    elevation: { bottom: null, top: null }
    shapes:
      - { type: ellipse, x: 2000, y: 1530, radiusX: 150, radiusY: 150 }
    behaviors:
      - _id: bbBehavior000000
        _key: "!scenes.regions.behaviors!bbFloodedCave000.bbAirPocket00000.bbBehavior000000"
        name: Air Pocket
        type: bated-breath.air
        system: {}
# The outline of the cave in the map.
walls:
  - { _id: bbWall0000000000, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000000", c: [0, 740, 110, 680] }
  - { _id: bbWall0000000001, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000001", c: [110, 680, 180, 420] }
  - { _id: bbWall0000000002, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000002", c: [180, 420, 420, 220] }
  - { _id: bbWall0000000003, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000003", c: [420, 220, 760, 140] }
  - { _id: bbWall0000000004, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000004", c: [760, 140, 1080, 220] }
  - { _id: bbWall0000000005, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000005", c: [1080, 220, 1300, 420] }
  - { _id: bbWall0000000006, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000006", c: [1300, 420, 1400, 700] }
  - { _id: bbWall0000000007, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000007", c: [1400, 700, 1620, 780] }
  - { _id: bbWall0000000008, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000008", c: [1620, 780, 1800, 1060] }
  - { _id: bbWall0000000009, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000009", c: [1800, 1060, 2000, 1180] }
  - { _id: bbWall0000000010, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000010", c: [2000, 1180, 2200, 1100] }
  - { _id: bbWall0000000011, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000011", c: [2200, 1100, 2320, 900] }
  - { _id: bbWall0000000012, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000012", c: [2320, 900, 2380, 700] }
  - { _id: bbWall0000000013, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000013", c: [2380, 700, 2240, 520] }
  - { _id: bbWall0000000014, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000014", c: [2240, 520, 2280, 280] }
  - { _id: bbWall0000000015, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000015", c: [2280, 280, 2520, 140] }
  - { _id: bbWall0000000016, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000016", c: [2520, 140, 2800, 200] }
  - { _id: bbWall0000000017, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000017", c: [2800, 200, 2900, 440] }
  - { _id: bbWall0000000018, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000018", c: [2900, 440, 2820, 640] }
  - { _id: bbWall0000000019, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000019", c: [2820, 640, 2620, 700] }
  - { _id: bbWall0000000020, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000020", c: [2620, 700, 2540, 980] }
  - { _id: bbWall0000000021, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000021", c: [2540, 980, 2380, 1260] }
  - { _id: bbWall0000000022, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000022", c: [2380, 1260, 2180, 1400] }
  - { _id: bbWall0000000023, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000023", c: [2180, 1400, 2200, 1580] }
  - { _id: bbWall0000000024, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000024", c: [2200, 1580, 2020, 1700] }
  - { _id: bbWall0000000025, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000025", c: [2020, 1700, 1820, 1620] }
  - { _id: bbWall0000000026, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000026", c: [1820, 1620, 1800, 1380] }
  - { _id: bbWall0000000027, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000027", c: [1800, 1380, 1620, 1220] }
  - { _id: bbWall0000000028, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000028", c: [1620, 1220, 1500, 980] }
  - { _id: bbWall0000000029, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000029", c: [1500, 980, 1400, 920] }
  - { _id: bbWall0000000030, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000030", c: [1400, 920, 1320, 1200] }
  - { _id: bbWall0000000031, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000031", c: [1320, 1200, 1100, 1460] }
  - { _id: bbWall0000000032, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000032", c: [1100, 1460, 760, 1560] }
  - { _id: bbWall0000000033, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000033", c: [760, 1560, 420, 1460] }
  - { _id: bbWall0000000034, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000034", c: [420, 1460, 200, 1240] }
  - { _id: bbWall0000000035, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000035", c: [200, 1240, 110, 1020] }
  - { _id: bbWall0000000036, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000036", c: [110, 1020, 0, 960] }
  - { _id: bbWall0000000037, _key: "!scenes.walls!bbFloodedCave000.bbWall0000000037", c: [0, 960, 0, 740] }
