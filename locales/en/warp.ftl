warp_shuffled = Shuffled: -{ $cost }
