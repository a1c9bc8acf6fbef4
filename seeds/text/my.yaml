# What a persona has, for use as <my.child.name> or <my.gym>: one option of each rule is theirs for life.
child:
  - {name: <Posy|Ottilie|Nell|Juno|Marnie>, she: she, her: her, hers: her, age: <7..10>}
  - {name: <Rafe|Ossie|Barney|Kit|Arlo>, she: he, her: him, hers: his, age: <7..10>}
school: [<Larkfield|Beacon Hill|Thistledown|Orchard Row|Mill Brook> School]
dog: [{name: <Biscuit|Moss|Pilot|Tuppence|Bramble|Otto|Fig>, breed: <lurcher|spaniel|terrier mix|old labrador|collie>}]
cat: [{name: <Miso|Parsnip|Admiral|Pickle|Noodle|Smudge>, looks: <tabby|black|ginger|grey>}]
vet: [<Hartwell|Two Rivers|Willowbank> Vets]
car: [the <blue|silver|red|old green> <hatchback|wagon>]
garage: [<Pellam Motors|Archway Autos|Dobbs & Daughter Garage>]
gym: [<Ironworks Gym|Northside Fitness|The Engine Room>]
clinic: [<Riverside|Market Street|Holly Lodge> Medical Centre]
bank: [<Tern Bank|Harbourlight Bank|Meridew Savings|Cobalt & Ash Bank>]
shop: [<Parcelry|Allsorts|Bigbarrow>]
courier: [<Swiftlet|Pigeonhole Express|Redkite Delivery>]
airline: [<Skylark Air|Petrel Airways|Bluejet>]
ride_app: [<Zoomie|Hopper|Kerbside>]
# An archetype replaces these: what is paid each month after tax, and what the home costs.
pay: [{low: 3200, high: 5200, what: salary}]
housing: [{low: 950, high: 1650}]
