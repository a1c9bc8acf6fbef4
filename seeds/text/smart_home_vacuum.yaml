smart_home_vacuum_mishaps:
  - says: stuck under the sofa
  - says: main brush jammed, remove the cable or thread
  - says: bin full, empty it to continue
  - says: left wheel is off the floor
  - says: cannot find the dock, a door may be shut
  - says: cliff sensor triggered on the dark rug
  - says: battery too low to finish the bedroom
  - only: dog or cat
    says: brush is tangled with hair
  - only: children
    says: small hard object in the roller
