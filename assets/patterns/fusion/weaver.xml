<?xml version="1.0"?>
<!-- A slanting curtain, hung as it crosses. Pick a gap early and let it fall past. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>6+$rank*5</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>1.3</speed>
          <bullet label="round"/>
        </fire>
        <wait>30-$rank*10</wait>
      </action>
    </repeat>
  </action>
</bulletml>
