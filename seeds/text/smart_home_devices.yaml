smart_home_switched: [[<lamp>, <kitchen>, <hall>, <bedside>, <plug>]]
