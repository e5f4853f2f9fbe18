<?xml version="1.0"?>
<!-- Two petals that swing out and close on where you were. Leave that spot, and mind their way in. It comes twice at a high rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1+$rank*1.6</times>
      <action>
        <fire>
          <direction type="aim">-35</direction>
          <speed>1.7</speed>
          <bulletRef label="petal"/>
        </fire>
        <fire>
          <direction type="aim">35</direction>
          <speed>1.7</speed>
          <bulletRef label="petal"/>
        </fire>
        <wait>20</wait>
      </action>
    </repeat>
  </action>
  <bullet label="petal">
    <action>
      <wait>25</wait>
      <changeDirection>
        <direction type="aim">0</direction>
        <term>30</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
