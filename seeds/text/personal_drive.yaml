drive_old_file: [<drive.packing>, <drive.measurements>, <drive.template>]
drive_packing_list:
  - |-
    ALWAYS: wallet, keys, phone + long cable, watch strap, earplugs, painkillers
    Wash bag: toothbrush, small toothpaste, deodorant, comb, nail clippers
    Clothes: nights + 1 of socks and underwear, <2|3> tops, one warm layer, waterproof
    Abroad: passport, adaptor, second card kept separately
    Before leaving: bins out, windows, water the plants, tell <home.neighbour>
drive_measurements:
  - |-
    All in cm, width first
    Living room window <140..190> x <110..140> (recess 11)
    Bedroom window <95..125> x 118
    Alcove <78..96>, but 2 narrower at the bottom
    Gap for fridge 61 x <176..188>
    Front door opening <76..82>, with the door on
drive_handover_template:
  - |-
    COPY THIS, don't type in it
    1. What is open, and where it has got to
    2. Who is waiting to hear from us
    3. What can wait
    4. Where things are kept
    5. Anything that looks wrong but is meant to be like that
